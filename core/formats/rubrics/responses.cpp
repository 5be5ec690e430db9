#include "core/formats/input/input_set.h"
#include "core/formats/rubrics/parts.h"
#include "core/formats/table/csv_rows.h"

#include <QFileInfo>

namespace rubricator {

namespace {

constexpr QStringView responses = u"responses";
constexpr QStringView filesKey = u"response_files";

bool isResponses(InputFile &file)
{
    const Field row = file.firstRecord();
    const bool rated = file.syntax() == InputFile::Table && row[u"overall"].mentioned();
    return !rated && row[u"prompt_id"].mentioned() && (row[u"completion"].mentioned() || row[u"response"].mentioned());
}

std::vector<Attachment> readFiles(const Field &list, const InputFile &file, ImportSink &sink)
{
    std::vector<Attachment> files;
    for (const Field &item : list.itemsIfAny()) {
        const QString folder = QFileInfo(file.path).path();
        const QString path = pathWithin(folder, folder, item[u"path"].words());
        if (path.isEmpty())
            item[u"path"].fail(Tr::tr("there is no such file in this file's folder."));
        files.push_back(sink.attach(item[u"name"].words(), readWholeFile(path)));
    }
    return files;
}

void readResponses(InputFile &file, ImportSink &sink)
{
    file.eachRecord([&](const Field &row) {
        const Field completion = row.firstOf({u"completion", u"response"});
        const Field source = row.firstOf({u"source", u"model"});
        Response response{.source = source.isBlank() ? file.stem() : source.text().trimmed(),
                          .text = file.syntax() == InputFile::Table ? unguardedCell(completionText(completion))
                                                                    : completionText(completion),
                          .files = readFiles(row[filesKey], file, sink)};
        response.extra =
            keptFor(responses, {{"fields", row.rest({u"prompt_id", completion.key(), source.key(), filesKey})},
                                {"text_key", completion.key()},
                                {"source_key", source.key()}});
        sink.add({.task = {.externalId = row[u"prompt_id"].words().trimmed()},
                  .responses = {{response}},
                  .onlyNamesTask = true,
                  .line = row.line()});
    });
}

void writeResponses(ExportSource &source, Output &output)
{
    // A path with no ending is a folder, which has room for the responses' files.
    const bool folder = output.suffix().isEmpty();
    const bool table = output.suffix() == u"csv" || output.suffix() == u"tsv";
    QByteArray lines;
    if (table)
        output.writeRow({"prompt_id", "source", "completion"});
    source.eachTask(ExportSource::Responses, [&](const TaskBundle &bundle) {
        for (const ResponseBundle &each : bundle.responses) {
            const Response &response = each.response;
            const QJsonValue kept = response.extra[responses];
            QJsonObject row =
                merged(kept["fields"].toObject(), {{"prompt_id", outsideId(bundle.task)},
                                                   {kept["text_key"].toString("completion"), response.text},
                                                   {kept["source_key"].toString("source"), response.source}});
            if (!folder) {
                if (!response.files.empty())
                    output.warnings.add(Tr::tr(
                        "A response's files were left out. Export to a path with no ending to get a folder that holds them."));
                table ? output.writeRow({outsideId(bundle.task), response.source, response.text})
                      : output.writeRecord(row);
                output.written += int(table);
                continue;
            }
            QJsonArray files;
            for (const Attachment &file : response.files) {
                output.writeFile("files/" + file.hash, source.blob(file.hash));
                files.append(QJsonObject{{"name", file.name}, {"path", "files/" + file.hash}});
            }
            if (!files.isEmpty())
                row.insert(filesKey, files);
            lines += jsonBytes(row) + '\n';
            ++output.written;
        }
    });
    if (folder)
        output.writeFile("responses.jsonl", lines);
}

} // namespace

Format responsesFormat()
{
    return {responses.toString(),
            Tr::tr("Responses"),
            Tr::tr("Each response with its task's id and its source."),
            "jsonl",
            isResponses,
            readResponses,
            writeResponses};
}

} // namespace rubricator
