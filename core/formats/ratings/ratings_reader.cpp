#include "core/formats/ratings/ratings_table.h"
#include "core/formats/rubrics/parts.h"
#include "core/formats/table/csv_rows.h"
#include "core/model/text.h"

#include <QRegularExpression>

#include <set>

namespace rubricator {

namespace {

constexpr double mostLevels = 101;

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
            if (rated.response.text.isEmpty() && rated.ratings.empty() &&
                (rated.gradings.empty() || rated.gradings.front().verdicts.empty()))
                m_sink.warn(Tr::tr("A row with no answer in it was passed over."));
            else
                m_sink.add(std::move(bundle));
        });
    }

private:
    QStringList columns(const QString &role) const { return m_mapping.columns.value(role); }
    QStringList overallColumns() const { return columns("overall") + columns("raters"); }
    QString textOf(const Field &row, const QString &role) const
    {
        return columns(role).isEmpty() ? QString() : unguardedCell(row[m_mapping.first(role)].textOr());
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

    static std::vector<Level> levelsSpanning(std::set<double> values)
    {
        if (values.empty() || std::ranges::all_of(values, [](double value) { return value == 0 || value == 1; }))
            return {};
        if (values.size() == 1)
            values.insert(*values.begin() - 1);
        const double lowest = *values.begin();
        const bool whole = std::ranges::all_of(values, [](double value) { return value == std::floor(value); });
        for (int step = 1; whole && *values.rbegin() - lowest < mostLevels && lowest + step < *values.rbegin(); ++step)
            values.insert(lowest + step);
        std::vector<Level> levels;
        std::ranges::transform(values, std::back_inserter(levels), [](double value) { return Level{value}; });
        return levels;
    }

    void findScales()
    {
        QHash<QString, std::set<double>> values;
        std::set<double> overall;
        m_file.eachRecord([&](const Field &row) {
            for (const QString &name : columns("criteria") + overallColumns()) {
                const std::optional<double> value = valueOf(row[name]);
                const bool isOverall = !columns("criteria").contains(name);
                if (value)
                    (isOverall ? overall : values[name]).insert(*value);
                if (value && isOverall && m_mapping.scale &&
                    (*value < m_mapping.scale->first || *value > m_mapping.scale->second))
                    row[name].fail(Tr::tr("it is outside the scale."));
            }
        });
        m_scale = m_mapping.scale.value_or(overall.empty() ? std::pair(0.0, 0.0)
                                                           : std::pair(*overall.begin(), *overall.rbegin()));
        m_rubric = {{{.name = m_file.stem()}}, {.name = m_file.stem()}, true};
        for (const QString &name : columns("criteria")) {
            static const QRegularExpression ending("[ _]score$", QRegularExpression::CaseInsensitiveOption);
            appendCriterion(m_rubric, {.text = QString(name).remove(ending), .levels = levelsSpanning(values[name])},
                            m_file.firstRecord());
        }
    }

    TaskBundle bundleOf(const Field &row)
    {
        QStringList idParts;
        for (const QString &name : columns("id"))
            idParts.append(unguardedCell(row[name].words().trimmed()));
        const QString id = idParts.join(" / ");
        const QString prompt = textOf(row, "prompt");
        const QString source = textOf(row, "source").trimmed();
        const QString raterName =
            columns("rater").isEmpty() ? m_file.stem() : unguardedCell(row[m_mapping.first("rater")].words().trimmed());

        ResponseBundle rated{{.source = source.isEmpty() ? QString("unnamed") : source,
                              .text = textOf(row, "response"),
                              .extra = keptFor(u"ratings", {{"id", id}})}};
        // With no id and no rater, two rows that read alike are still two responses.
        const Digest same = Hasher().add(id).add(prompt).add(rated.response.text).add(source).add(raterName).digest();
        const int occurrence = m_seen[same]++;
        rated.identity = Hasher().add(id).add(id.isEmpty() && columns("rater").isEmpty() ? occurrence : 0).digest();

        Grading grading{.rater = {.name = raterName}, .identity = occurrence};
        for (const Criterion &criterion : m_rubric.criteria) {
            if (const std::optional<double> level = valueOf(row[columns("criteria").at(criterion.id.value - 1)]))
                grading.verdicts.push_back({.criterion = criterion.id,
                                            .answer = Answer::Level,
                                            .level = *level,
                                            .explanation = row[criterion.text + "_reasoning"].textOr()});
        }
        for (const QString &name : overallColumns() + columns("outcome")) {
            const bool outcome = columns("outcome").contains(name);
            const QString measure =
                outcome ? name.mid(name.startsWith(u"outcome:") ? 8 : 0) : QString::fromUtf16(Rating::overall);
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
            bundle.task.conversation = {{"user", prompt}};
        if (id.isEmpty() && prompt.trimmed().isEmpty())
            bundle.identity = Hasher().add(rated.response.text).digest();
        if (!m_rubric.criteria.empty()) {
            bundle.rubrics.push_back(m_rubric);
            rated.gradings.push_back(std::move(grading));
        }
        bundle.responses.push_back(std::move(rated));
        return bundle;
    }

    InputFile &m_file;
    ImportSink &m_sink;
    TableMapping m_mapping;
    RubricBundle m_rubric;
    std::pair<double, double> m_scale;
    QHash<Digest, int> m_seen;
};

} // namespace

void readRatings(InputFile &file, ImportSink &sink)
{
    if (file.syntax() != InputFile::Table)
        throw Error(Tr::tr("Ratings are read from a table, such as a .csv or .tsv file."));
    RatingsReader(file, sink).read();
}

} // namespace rubricator
