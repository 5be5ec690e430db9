#include "core/formats/rubrics/parts.h"
#include "core/formats/spreadsheet/rubric_columns.h"
#include "core/formats/spreadsheet/rubric_table.h"

#include <QRegularExpression>

#include "core/model/text.h"
#include <map>
#include <set>

namespace rubricator {

namespace {

std::optional<Verdict> verdictIn(const RubricRow &row, const Criterion &criterion)
{
    static const QHash<QString, double> words{{"met", 1},  {"true", 1}, {"yes", 1},    {"y", 1},
                                              {"满足", 1}, {"是", 1},   {"notmet", 0}, {"false", 0},
                                              {"no", 0},   {"n", 0},    {"不满足", 0}, {"否", 0}};
    const Field given = row["verdict"];
    const QString key = headerKey(given.textOr());
    Verdict verdict{.answer = Answer::Level, .explanation = row["explanation"].textOr()};
    if (key == u"notapplicable" || key == u"cannotassess")
        verdict.answer = key == u"notapplicable" ? Answer::NotApplicable : Answer::CannotAssess;
    else if (meansNoAnswer(given.textOr()))
        return {};
    else
        verdict.level = words.contains(key) && criterion.levels.empty() ? words[key] : given.number();
    const bool binary = criterion.levels.empty();
    if (verdict.answer == Answer::Level && (verdict.level < (binary ? 0 : criterion.levels.front().value) ||
                                            verdict.level > (binary ? 1 : criterion.levels.back().value)))
        given.fail(Tr::tr("it is outside the scale."));
    return verdict;
}

QString asWritten(const Field &cell)
{
    return cell.json().isArray() ? QString::fromUtf8(jsonBytes(cell.json())) : cell.textOr().trimmed();
}

RaterKind kindIn(const RubricRow &row, const QString &role)
{
    return fromKey<RaterKind>(row.text(role)).value_or(RaterKind::Unknown);
}

/// The rows of one rubric need not stand together, so a first pass finds where each ends.
class RubricTableReader
{
public:
    RubricTableReader(InputFile &file, ImportSink &sink, const Format &format)
        : m_file(file), m_sink(sink), m_mapping(file.mappingFor(format.roles, format.guessColumns, sink))
    {
        if (!m_mapping.columns.contains("criterion"))
            throw Error(Tr::tr("No column holds the criteria. Choose one (--criterion). The columns are: %1.")
                            .arg(excerpt(file.preview(0).header.join(", "), 300)));
        if (!m_mapping.columns.contains("weight"))
            sink.warn(Tr::tr("No column holds weights, so each criterion got the usual one."));
    }

    void read()
    {
        QHash<Digest, qint64> lastLine;
        eachRow([&](const RubricRow &row, const Owner &owner) { lastLine[owner.key] = row["criterion"].line(); });
        eachRow([&](const RubricRow &row, const Owner &owner) {
            add(row, owner);
            if (lastLine[owner.key] == row["criterion"].line())
                finish(m_open.extract(owner.key).mapped());
        });
        for (auto &[key, sheet] : m_open) // their last rows were bad
            finish(sheet);
        for (const qint64 line : m_totals)
            m_sink.warn(
                Tr::tr("Line %1 holds a total, and was passed over. If it is a criterion, reword it.").arg(line));
    }

private:
    /// What a row belongs to.
    struct Owner {
        Task task;
        Response response;
        Digest identity = 0;
        Rater rater;
        Rater author;
        QString rubricName;
        std::optional<QString> scope; ///< For a shared rubric.
        Digest key = 0;
    };
    struct OpenSheet {
        Owner owner;
        RubricBundle rubric;
        RubricFromRows rows;
        QHash<Id<Criterion>, Verdict> verdicts;
        qint64 line = 0;
    };

    /// People write a task, a rubric's author or a response once, and leave it blank in the rows below.
    void eachRow(const std::function<void(const RubricRow &, const Owner &)> &handle)
    {
        Owner above;
        QHash<QString, QString> written;              // by role, for `above`
        QHash<QString, std::vector<Message>> prompts; // by id
        m_file.eachRecord([&](const Field &fields) {
            const RubricRow row(fields, m_mapping);
            if (row.isTotal()) {
                m_totals.insert(fields.line());
                return;
            }
            const auto starts = [&](const QStringList &roles) {
                const bool differs = std::ranges::any_of(roles, [&](const QString &role) {
                    return !row[role].isBlank() && asWritten(row[role]) != written.value(role);
                });
                for (const QString &role : differs ? roles : QStringList())
                    written[role] = asWritten(row[role]);
                return differs;
            };
            const QString id = row.text("id");
            const bool namesNoTask = id.isEmpty() && row["prompt"].isBlank();
            if (starts({"id", "prompt"}) ||
                (namesNoTask && !row["shared-by"].isBlank() && !(written["id"] + written["prompt"]).isEmpty())) {
                above = {
                    {.externalId = id,
                     .conversation = row["prompt"].isBlank() ? prompts.value(id) : readConversation(row["prompt"])}};
                written = {{"id", id}, {"prompt", asWritten(row["prompt"])}};
                if (!id.isEmpty())
                    prompts.insert(id, above.task.conversation);
            }
            if (starts({"response", "source", "response-id"}))
                std::tie(above.response, above.identity) =
                    std::pair(Response{.source = row.text("source"), .text = row["response"].textOr()},
                              Hasher().add(row.text("response-id")).digest());
            if (starts({"rater"}))
                above.rater = {.name = row.text("rater"), .kind = kindIn(row, "rater-kind")};
            if (starts({"rubric", "rubric-number", "author", "shared-by"}))
                std::tie(above.rubricName, above.author) = std::pair(
                    row.text("rubric"), Rater{.name = row.text("author"), .kind = kindIn(row, "author-kind")});
            const QString sharedBy = written["shared-by"];
            above.scope.reset();
            if (!sharedBy.isEmpty() || (above.task.externalId.isEmpty() && above.task.conversation.empty()))
                above.scope = sharedBy == u"*" ? QString() : sharedBy;
            above.key = keyOf(above, {written["rubric"], written["rubric-number"], written["author"]});
            handle(row, above);
        });
    }

    static Digest keyOf(const Owner &owner, const QStringList &rubric)
    {
        Hasher key;
        key.add(owner.task.externalId).add(digestOf(owner.task)).add(owner.scope.value_or("\n"));
        for (const QString &part : rubric)
            key.add(part);
        return key.add(nameKey(owner.response.source))
            .add(owner.response.text)
            .add(owner.identity)
            .add(nameKey(owner.rater.name))
            .digest();
    }

    void add(const RubricRow &row, const Owner &owner)
    {
        const std::optional<Rule> rule = row["rule"].isBlank() ? Rule::Points : fromKey<Rule>(row.text("rule"));
        if (!rule)
            row["rule"].fail(Tr::tr("it should be points, tree, categories or clamped."));
        const std::optional<Verdict> verdict =
            m_mapping.columns.contains("verdict") ? verdictIn(row, row.criterion(*rule)) : std::nullopt;
        const auto [entry, isNew] = m_open.try_emplace(owner.key);
        OpenSheet &sheet = entry->second;
        if (isNew) {
            const QString &name = owner.rubricName;
            sheet = {
                owner,
                {{{.scope = owner.scope.value_or(QString()),
                   .name = name.isEmpty() && owner.scope ? m_file.stem() : name,
                   .rule = *rule}},
                 {.name = owner.author.name.isEmpty() ? m_file.stem() : owner.author.name, .kind = owner.author.kind},
                 owner.scope.has_value()},
                {},
                {},
                row["criterion"].line()};
        }
        const Task more{
            .title = row.text("task-title"), .reference = row["reference"].textOr(), .tags = row["task-tags"].tags()};
        Task &task = sheet.owner.task;
        (task.tags += more.tags).removeDuplicates();
        task.title = task.title.isEmpty() ? more.title : task.title;
        task.reference = task.reference.isEmpty() ? more.reference : task.reference;
        if (const Id<Criterion> id = sheet.rows.add(row, sheet.rubric.rubric.rule); verdict)
            sheet.verdicts.insert(id, *verdict);
    }

    void finish(OpenSheet &sheet)
    {
        static const QRegularExpression likeAnId(R"(^[\w.:-]{1,64}$)");
        Grading grading{0, sheet.owner.rater.name.isEmpty() ? Rater{.name = m_file.stem()} : sheet.owner.rater};
        sheet.rubric.criteria = sheet.rows.finish();
        std::set<std::tuple<Id<Criterion>, QString, double>> seen;
        for (Criterion &criterion : sheet.rubric.criteria) {
            if (!seen.emplace(criterion.parent, wording(criterion), criterion.weight).second)
                m_sink.warn(Tr::tr("A criterion is in its rubric twice with the same weight, and so counts twice."));
            if (criterion.category == Category::Pitfall && criterion.weight > 0 &&
                sheet.rubric.rubric.rule != Rule::Categories)
                m_sink.warn(Tr::tr("A pitfall has a positive weight, and so earns points. If it is a fault, flip its "
                                   "sign in Author."));
            if (const auto verdict = sheet.verdicts.constFind(std::exchange(criterion.origin, {}));
                verdict != sheet.verdicts.cend())
                grading.verdicts.emplace_back(*verdict).criterion = criterion.id;
        }
        Task &task = sheet.owner.task;
        if (sheet.rubric.criteria.empty())
            return;
        if (task.externalId.isEmpty() && task.conversation.empty() && grading.verdicts.empty()) {
            m_sink.addShared(std::move(sheet.rubric));
            return;
        }
        // One column often stands for both, and "t1" in it is an id.
        const bool named = task.externalId.isEmpty() && task.conversation.size() == 1 &&
                           task.conversation.front().content.trimmed().contains(likeAnId);
        task.externalId = named ? task.conversation.front().content.trimmed() : task.externalId;
        TaskBundle bundle{.task = task,
                          .rubrics = {std::move(sheet.rubric)},
                          .mayNameTask = named || task.conversation.empty(),
                          .line = sheet.line};
        if (!grading.verdicts.empty()) {
            sheet.owner.response.source =
                sheet.owner.response.source.isEmpty() ? m_file.stem() : sheet.owner.response.source;
            bundle.responses.push_back({sheet.owner.response,
                                        {std::move(grading)},
                                        m_mapping.columns.contains("response-id") ? sheet.owner.identity : 0});
        }
        m_sink.add(std::move(bundle));
    }

    InputFile &m_file;
    ImportSink &m_sink;
    TableMapping m_mapping;
    std::map<Digest, OpenSheet> m_open;
    std::set<qint64> m_totals; ///< Their lines.
};

} // namespace

void readRubricTable(InputFile &file, ImportSink &sink, const Format &format)
{
    if (file.syntax() != InputFile::Table)
        throw Error(Tr::tr("It is not a table, such as a .csv or .xlsx file."));
    RubricTableReader(file, sink, format).read();
}

} // namespace rubricator
