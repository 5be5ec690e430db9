#include "core/formats/ratings/ratings_table.h"
#include "core/formats/rubrics/parts.h"
#include "core/formats/table/csv_rows.h"
#include "core/model/text.h"

#include <QRegularExpression>

#include <set>

namespace rubricator {

namespace {

constexpr double maxLevels = 101;

class RatingsReader
{
public:
    RatingsReader(InputFile &file, ImportSink &sink)
        : m_file(file), m_sink(sink), m_mapping(file.mappingFor(ratingsRoles(), guessRatingsColumns, sink))
    {
        if (columns("criteria").isEmpty() && overallColumns().isEmpty() && columns("outcome").isEmpty())
            throw Error(Tr::tr("No column holds ratings. Choose the overall rating, the criteria or an outcome."));
        if (columns("id").isEmpty() && columns("response").isEmpty())
            throw Error(Tr::tr("No column says what was rated. Choose the response, or an id."));
    }

    void read()
    {
        findScales();
        m_file.eachRecord([&](const Field &row) {
            TaskBundle bundle = bundleOf(row);
            const ResponseBundle &rated = bundle.responses.front();
            if (rated.response.text.isEmpty() && rated.ratings.empty() && rated.gradings.empty())
                m_sink.warn(Tr::tr("A row with no answer in it was passed over."));
            else
                m_sink.add(std::move(bundle));
        });
    }

private:
    struct Columns {
        RubricBundle bundle;
        QStringList names; ///< Of the column of each criterion.
    };

    QStringList columns(const QString &role) const { return m_mapping.columns.value(role); }
    QStringList overallColumns() const { return columns("overall") + columns("raters"); }
    QString textOf(const Field &row, const QString &role) const
    {
        return columns(role).isEmpty() ? QString() : row.json()[m_mapping.first(role)].toString();
    }

    std::optional<double> valueOf(const Field &cell) const
    {
        if (meansNoAnswer(cell.textOr()) || m_mapping.missing.contains(cell.text().trimmed(), Qt::CaseInsensitive))
            return {};
        const double value = cell.number();
        return std::ranges::any_of(m_mapping.missing, [&](const QString &each) { return parseNumber(each) == value; })
                   ? std::nullopt
                   : std::optional(value);
    }

    static bool isYesOrNo(const std::set<double> &values)
    {
        return std::ranges::all_of(values, [](double value) { return value == 0 || value == 1; });
    }

    /// One column seldom reaches both ends of its scale, so the criteria share theirs, which starts at 1 or below.
    std::set<double> criterionEnds(const QHash<QString, std::set<double>> &values) const
    {
        if (m_mapping.criterionScale)
            return {m_mapping.criterionScale->first, m_mapping.criterionScale->second};
        std::set<double> all;
        for (const std::set<double> &column : values) {
            if (!isYesOrNo(column))
                all.insert(column.begin(), column.end());
        }
        if (all.empty())
            return {};
        const double highest = *all.rbegin();
        if (const double next = all.size() > 1 ? *std::next(all.rbegin()) : highest;
            next <= 10 && highest > std::max(10.0, 4 * next))
            throw Error(Tr::tr("A criterion is graded %1, and no other grade is above %2. Correct it, or give the "
                               "criteria's scale.")
                            .arg(highest)
                            .arg(next));
        const double lowest = std::min(*all.begin(), highest > 1 && highest <= 10 ? 1.0 : 0.0);
        m_sink.warn(Tr::tr("The criteria's scale was guessed to be from %1 to %2.").arg(lowest).arg(highest));
        return {lowest, highest};
    }

    std::vector<Level> levelsSpanning(std::set<double> values, const std::set<double> &ends) const
    {
        const bool startsAtZero = !ends.empty() && *ends.begin() <= 0;
        if (isYesOrNo(values) &&
            (isYesOrNo(ends) || (startsAtZero ? !m_mapping.criterionScale && values.size() == 2 : values.contains(0))))
            return {};
        values.insert(ends.begin(), ends.end());
        const double lowest = *values.begin();
        const bool whole = std::ranges::all_of(values, [](double value) { return value == std::floor(value); });
        for (int step = 1; whole && *values.rbegin() - lowest < maxLevels && lowest + step < *values.rbegin(); ++step)
            values.insert(lowest + step);
        std::vector<Level> levels;
        std::ranges::transform(values, std::back_inserter(levels), [](double value) { return Level{value}; });
        return levels;
    }

    /// Two files on one scale seldom both reach its ends.
    static std::pair<double, double> usualScale(double lowest, double highest)
    {
        for (const auto &scale : std::array<std::pair<double, double>, 8>{
                 {{0, 1}, {1, 5}, {0, 4}, {0, 5}, {1, 7}, {1, 10}, {0, 10}, {0, 100}}}) {
            if (lowest >= scale.first && highest <= scale.second)
                return scale;
        }
        return {lowest, highest};
    }

    void findScales()
    {
        QHash<QString, std::set<double>> values;
        std::set<double> overall;
        m_file.eachRecord([&](const Field &row) {
            for (const QString &name : columns("criteria") + overallColumns()) {
                const std::optional<double> value = valueOf(row[name]);
                const bool isOverall = !columns("criteria").contains(name);
                if (const auto &scale = isOverall ? m_mapping.scale : m_mapping.criterionScale;
                    value && scale && (*value < scale->first || *value > scale->second))
                    row[name].fail(Tr::tr("it is outside the scale."));
                if (value && isOverall)
                    overall.insert(*value);
                else if (value)
                    values[name].insert(*value);
            }
        });
        m_scale = m_mapping.scale.value_or(overall.empty() ? std::pair(0.0, 0.0)
                                                           : usualScale(*overall.begin(), *overall.rbegin()));
        if (!m_mapping.scale && !overall.empty())
            m_sink.warn(Tr::tr("The overall ratings' scale was guessed to be from %1 to %2.")
                            .arg(m_scale.first)
                            .arg(m_scale.second));
        const std::set<double> ends = criterionEnds(values);
        for (const QString &column : columns("criteria"))
            addCriterion(column, levelsSpanning(values[column], ends));
    }

    void addCriterion(const QString &column, const std::vector<Level> &levels)
    {
        static const QRegularExpression ending("[ _]score$", QRegularExpression::CaseInsensitiveOption);
        const qsizetype split = column.indexOf(rubricSeparator);
        const QString name = split < 0 ? m_file.stem() : column.first(split);
        auto found = std::ranges::find(m_rubrics, name, [](const Columns &each) { return each.bundle.rubric.name; });
        if (found == m_rubrics.end())
            found = m_rubrics.insert(found, {{{{.name = name}}, {.name = m_file.stem()}, true, true}});
        found->names.append(column);
        appendCriterion(
            found->bundle,
            {.text = column.mid(split < 0 ? 0 : split + rubricSeparator.size()).remove(ending), .levels = levels},
            m_file.firstRecord());
    }

    void addGradings(TaskBundle &bundle, const Field &row, const Grading &blank) const
    {
        for (const auto &[rubric, names] : m_rubrics) {
            Grading grading = blank;
            grading.rubric = bundle.rubrics.size();
            bundle.rubrics.push_back(rubric);
            for (const Criterion &criterion : rubric.criteria) {
                if (const std::optional<double> level = valueOf(row[names.at(criterion.id.value - 1)]))
                    grading.verdicts.push_back({.criterion = criterion.id,
                                                .answer = Answer::Level,
                                                .level = *level,
                                                .explanation = row[criterion.text + "_reasoning"].textOr()});
            }
            if (!grading.verdicts.empty())
                bundle.responses.front().gradings.push_back(std::move(grading));
        }
    }

    TaskBundle bundleOf(const Field &row)
    {
        QStringList idParts;
        for (const QString &name : columns("id"))
            idParts.append(row[name].words().trimmed());
        const QString id = idParts.join(" / ");
        const QString prompt = textOf(row, "prompt");
        const QString source = textOf(row, "source").trimmed();
        const QString raterName =
            columns("rater").isEmpty() ? m_file.stem() : row[m_mapping.first("rater")].words().trimmed();

        ResponseBundle rated{{.source = source.isEmpty() ? QString("unnamed") : source,
                              .text = textOf(row, "response"),
                              .extra = keptFor(u"ratings", {{"id", id}})}};
        // With no id and no rater, two rows that read alike are still two responses.
        const Digest same = Hasher().add(id).add(prompt).add(rated.response.text).add(source).add(raterName).digest();
        const int occurrence = m_seen[same]++;
        rated.identity = Hasher().add(id).add(id.isEmpty() && columns("rater").isEmpty() ? occurrence : 0).digest();

        for (const QString &name : overallColumns() + columns("outcome")) {
            const bool outcome = columns("outcome").contains(name);
            QString measure = QString::fromUtf16(Rating::overall);
            if (outcome)
                measure = name.startsWith(u"outcome:") ? name.sliced(8) : name;
            if (const std::optional<double> value = valueOf(row[name]))
                rated.ratings.push_back({{.name = columns("raters").contains(name) ? name : raterName},
                                         {.measure = measure,
                                          .value = *value,
                                          .lowest = outcome ? 0 : m_scale.first,
                                          .highest = outcome ? 0 : m_scale.second},
                                         occurrence});
        }

        TaskBundle bundle{.line = row.line(), .joinsOn = id, .joinSource = source};
        if (prompt.trimmed().isEmpty())
            bundle.task.externalId = id;
        else
            bundle.task.conversation = readConversation(row[m_mapping.first("prompt")]);
        if (id.isEmpty() && prompt.trimmed().isEmpty())
            bundle.identity = Hasher().add(rated.response.text).digest();
        bundle.responses.push_back(std::move(rated));
        addGradings(bundle, row, {.rater = {.name = raterName}, .identity = occurrence});
        return bundle;
    }

    InputFile &m_file;
    ImportSink &m_sink;
    TableMapping m_mapping;
    std::vector<Columns> m_rubrics;
    std::pair<double, double> m_scale;
    QHash<Digest, int> m_seen;
};

} // namespace

void readRatings(InputFile &file, ImportSink &sink)
{
    if (file.syntax() != InputFile::Table)
        throw Error(Tr::tr("It is not a table, such as a .csv or .xlsx file."));
    RatingsReader(file, sink).read();
}

} // namespace rubricator
