#include "core/jobs/judge_prompt.h"

#include "core/design/pdf.h"
#include "core/design/picture.h"
#include "core/model/application.h"
#include "core/model/text.h"
#include "core/providers/model_client.h"
#include "core/store/blobs.h"

namespace rubricator {

namespace {

constexpr qsizetype mostFileCharacters = 400'000;
constexpr int mostPictures = 20;

const QString &judgeInstructions()
{
    static const QString text = QString::fromUtf8(resource("prompts/judge.txt"));
    return text;
}

void addFiles(Material &material, Store &store, const std::vector<Attachment> &files)
{
    qsizetype characters = 0;
    int pictures = 0;
    for (const Attachment &file : files) {
        const QByteArray bytes = readBlob(store, file.hash);
        const QString text = file.picture ? QString("(the image that follows)") : readableText(bytes);
        characters += text.size();
        pictures += int(file.picture);
        if (characters > mostFileCharacters || pictures > mostPictures)
            throw Error(
                Tr::tr(
                    "The response's files are more than one call can carry: the limits are %L1 characters and %2 images.")
                    .arg(mostFileCharacters)
                    .arg(mostPictures));
        material.add("response-file", file.name + "\n\n" + text);
        if (file.picture)
            material.parts.push_back(picturePart(bytes));
    }
}

QString statementOf(const Criterion &criterion, const QStringList &ancestors)
{
    QStringList lines;
    if (!ancestors.isEmpty())
        lines.append("For context only, the statement stands under these headings:\n- " + ancestors.join("\n- "));
    const auto add = [&](const QString &heading, const QString &text) {
        if (!text.isEmpty())
            lines.append(heading + u'\n' + text);
    };
    add("How to judge it:", criterion.guidance);
    add("An example of which it is true:", criterion.passExample);
    add("An example of which it is not true:", criterion.failExample);
    QStringList levels;
    for (const Level &level : criterion.levels)
        levels.append((formatNumber(level.value) + ": " + level.description).trimmed());
    add("Levels:", levels.join(u'\n'));
    add("Statement:", wording(criterion));
    return lines.join("\n\n");
}

} // namespace

QString readableText(const QByteArray &bytes)
{
    if (looksLikePdf(bytes))
        return pdfText(bytes);
    return bytes.isValidUtf8() && !bytes.contains('\0') ? QString::fromUtf8(bytes)
                                                        : QString("(binary, %1 bytes)").arg(bytes.size());
}

Material judgedMaterial(Store &store, const Task &task, const Response &response)
{
    QStringList graded{response.text};
    for (const Attachment &file : response.files)
        graded.append(file.hash);
    Material material = taskMaterial(store, task, graded);
    if (!response.text.isEmpty() || response.files.empty())
        material.add("response", response.text);
    addFiles(material, store, response.files);
    return material;
}

Prompt criterionPrompt(const Material &material, const Criterion &criterion, const QStringList &ancestors)
{
    QStringList levels;
    for (const Level &level : criterion.levels)
        levels.append(formatNumber(level.value));
    const QByteArray name = levels.isEmpty() ? "criteria_met" : "level";
    const QByteArray type = levels.isEmpty() ? QByteArray(R"({"type":"boolean"})")
                                             : R"({"type":"number","enum":[)" + levels.join(u',').toUtf8() + "]}";
    const QString form =
        levels.isEmpty()
            ? QString(
                  R"(Reply with this JSON object: {"explanation": "<your reasons>", "criteria_met": <true or false>})")
            : QString(R"(Reply with this JSON object: {"explanation": "<your reasons>", "level": <one of %1>})")
                  .arg(levels.join(", "));

    Prompt prompt{judgeInstructions(), material.parts};
    prompt.parts.push_back({form + "\n\n" + statementOf(criterion, ancestors)});
    prompt.schema = R"({"type":"object","properties":{"explanation":{"type":"string"},")" + name + "\":" + type +
                    R"(},"required":["explanation",")" + name + R"("],"additionalProperties":false})";
    return prompt;
}

std::pair<double, QString> readCriterionAnswer(const QString &answer, const Criterion &criterion)
{
    const QJsonObject object = answerObject(answer);
    const QString explanation = object["explanation"].toString();
    if (criterion.levels.empty()) {
        if (!object["criteria_met"].isBool())
            throw Error(Tr::tr("The model's answer has no “criteria_met” that is true or false."));
        return {object["criteria_met"].toBool() ? 1 : 0, explanation};
    }
    const QJsonValue level = object["level"];
    if (!level.isDouble() || std::ranges::count(criterion.levels, level.toDouble(), &Level::value) == 0)
        throw Error(Tr::tr("The model's answer has no “level” that is on the criterion's scale."));
    return {level.toDouble(), explanation};
}

QString judgePromptVersion()
{
    return Hasher().add(judgeInstructions()).id<Prompt>().toString();
}

} // namespace rubricator
