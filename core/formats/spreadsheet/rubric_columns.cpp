#include "core/formats/spreadsheet/rubric_columns.h"

#include "core/formats/rubrics/parts.h"
#include "core/formats/table/csv_rows.h"
#include "core/model/limits.h"
#include "core/model/order_key.h"

#include <QRegularExpression>
#include <QRegularExpressionMatch>

#include <map>

namespace rubricator {

namespace {

std::optional<Category> categoryCalled(const QString &name)
{
    static const QHash<QString, Category> others{
        {"必须", Category::Essential}, {"必要", Category::Essential}, {"必备", Category::Essential},
        {"核心", Category::Essential}, {"重要", Category::Important}, {"可选", Category::Optional},
        {"陷阱", Category::Pitfall},   {"误区", Category::Pitfall},   {"扣分", Category::Pitfall}};
    static const QRegularExpression ending("(criteria|criterion|s|项)$");
    const QString key = headerKey(name).remove(ending);
    if (others.contains(key))
        return others[key];
    return key.isEmpty() ? std::nullopt : fromKey<Category>(key);
}

std::optional<double> levelOfHeader(const QString &header)
{
    static const QRegularExpression numbered(R"(^(?:level|score|等级)?[\s_]*(\d+(?:[.,]\d+)?)(?![\d#])|\((\d+)\D*\)$)",
                                             QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = numbered.match(header.normalized(QString::NormalizationForm_KC));
    return parseNumber(match.captured(1) + match.captured(2));
}

/// Also "3 points", "3分", and "扣4分", which takes four off.
double pointsIn(const Field &cell)
{
    static const QRegularExpression worded(R"(^(扣|减|加|得)?\s*(.+?)\s*(分|points?|pts?)$)",
                                           QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = worded.match(cell.json().toString().trimmed());
    const std::optional<double> points = parseNumber(match.captured(2));
    if (!points)
        return cell.number();
    return QStringList{"扣", "减"}.contains(match.captured(1)) ? -std::abs(*points) : *points;
}

} // namespace

std::vector<ColumnRole> rubricRoles()
{
    return {
        {"id", Tr::tr("Task's id"), {"taskid", "promptid", "questionid", "caseid", "任务编号", "题号"}},
        {"prompt", Tr::tr("Task"), {"task", "prompt", "question", "case", "任务", "问题", "题目", "病例"}},
        {"criterion",
         Tr::tr("Criterion"),
         {"criterion", "criteria", "criteriontext", "requirement", "评分标准", "评分细则", "标准", "细则", "评分项",
          "准则", "评分点", "description", "text", "描述"}},
        {"weight", Tr::tr("Weight"), {"weight", "points", "weights", "point", "pts", "权重", "分值", "分数", "score"}},
        {"category", Tr::tr("Category"), {"category", "importance", "类别", "分类", "类型", "重要性"}},
        {"tags", Tr::tr("Tags"), {"tags", "tag", "标签"}},
        {"group", Tr::tr("Group"), {"group", "section", "dimension", "分组", "组", "组别", "维度"}},
        {"title", Tr::tr("Short title"), {"title", "shorttitle", "标题"}},
        {"levels", Tr::tr("Levels"), {"levels", "等级"}},
        {"level", Tr::tr("One level's description"), {}, true},
        {"guidance", Tr::tr("How to judge"), {"guidance", "howtojudge", "说明"}},
        {"pass-example", Tr::tr("Met by"), {"passexample", "metby"}},
        {"fail-example", Tr::tr("Not met by"), {"failexample", "notmetby"}},
        {"group-weights", Tr::tr("Groups' weights"), {"groupweights", "groupweight"}},
        {"reference", Tr::tr("Reference answer"), {"reference", "referenceanswer", "参考答案"}},
        {"task-title", Tr::tr("Task's title"), {"tasktitle"}},
        {"task-tags", Tr::tr("Task tags"), {"tasktags", "exampletags", "任务标签"}},
        {"rubric", Tr::tr("Rubric's name"), {"rubricname", "rubric"}},
        {"rubric-number", Tr::tr("Rubric's number"), {"rubricnumber"}},
        {"author", Tr::tr("Rubric author"), {"author", "作者"}},
        {"author-kind", Tr::tr("Author: person or model"), {"authorkind"}},
        {"rule", Tr::tr("Scoring rule"), {"rule"}},
        {"shared-by", Tr::tr("Shared by"), {"sharedby"}}};
}

std::vector<ColumnRole> resultRoles()
{
    std::vector<ColumnRole> roles = rubricRoles();
    roles.insert(roles.begin() + 2,
                 {{"response", Tr::tr("Response"), {"response", "completion", "回答"}},
                  {"source", Tr::tr("Source"), {"source", "model", "来源", "模型"}},
                  {"rater", Tr::tr("Rater's name"), {"rater", "annotator", "评分人"}},
                  {"verdict", Tr::tr("Verdict"), {"verdict", "criteriamet", "met", "是否满足", "判定"}},
                  {"explanation", Tr::tr("Note"), {"explanation", "note", "理由"}},
                  {"rater-kind", Tr::tr("Rater: person or model"), {"raterkind"}},
                  {"response-id", Tr::tr("Response's id"), {"responseid"}}});
    return roles;
}

TableMapping guessRubricColumns(const std::vector<ColumnRole> &roles, const TablePreview &preview)
{
    TableMapping mapping = mapByHeaders(roles, preview.header);
    for (const QString &name : preview.header) {
        if (mapping.roleOf(name).isEmpty() && levelOfHeader(name))
            mapping.columns["level"].append(name);
    }
    if (mapping.columns.value("level").size() < 2)
        mapping.columns.remove("level");
    return mapping;
}

TableMapping guessRubricColumnsByContent(const TablePreview &preview)
{
    TableMapping mapping;
    static const QRegularExpression likePoints(
        R"(^\s*[扣减加得]?\s*[-+−–－＋]?\s*\p{Nd}++([.,]\p{Nd}++)?+(pts?|points?)?(?![\w.)]))");
    std::map<qsizetype, QString, std::greater<>> texts; // the longest first
    QSet<QString> mostlyPoints;
    for (qsizetype i = 0; i < preview.header.size(); ++i) {
        qsizetype letters = 0;
        int leadOfPoints = 0; // over the other filled cells
        bool numbers = true;
        bool categories = true;
        bool counting = i == 0;
        for (const QStringList &row : preview.rows) {
            const std::optional<double> number = parseNumber(row[i]);
            letters += std::ranges::count_if(row[i], [](QChar c) { return c.isLetter(); });
            if (row[i].contains(likePoints))
                ++leadOfPoints;
            else if (!row[i].trimmed().isEmpty())
                --leadOfPoints;
            numbers &= number || row[i].trimmed().isEmpty();
            categories &= categoryCalled(row[i]) || row[i].trimmed().isEmpty();
            counting &= number == parseNumber(preview.rows.front()[i]).value_or(0) + double(&row - preview.rows.data());
        }
        if (const bool rowNumbers = counting && (preview.rows.size() > 1 || preview.header.size() > 2);
            numbers && !categories && !rowNumbers)
            mapping.columns["weight"] = {preview.header[i]};
        else if (categories && !numbers)
            mapping.columns["category"] = {preview.header[i]};
        else if (letters > 0 || (!numbers && leadOfPoints >= 0))
            texts.emplace(letters * 1000 - i, preview.header[i]);
        if (leadOfPoints >= 0)
            mostlyPoints.insert(preview.header[i]);
    }
    for (const auto &[letters, name] : texts) {
        // Weights with a slip among them are still the weights, so that the slip is named.
        const bool weights = mostlyPoints.contains(name) && !mapping.columns.contains("weight");
        if (!mapping.columns.contains("criterion"))
            mapping.columns["criterion"].append(name);
        else if (weights)
            mapping.columns["weight"].append(name);
        else
            mapping.columns["tags"].append(name);
    }
    return mapping;
}

Field RubricRow::operator[](const QString &role) const
{
    return m_row[m_mapping.columns.contains(role) ? m_mapping.first(role) : QString(u'\n')];
}

bool RubricRow::isTotal() const
{
    static const QStringList totals{"total", "totalpoints", "sum",  "subtotal", "grandtotal",
                                    "小计",  "合计",        "总计", "总分"};
    const QString words = text("criterion");
    return text("rubric-number").isEmpty() && !words.startsWith(u'=') &&
           totals.contains(headerKey(words.isEmpty() ? text("prompt") : words));
}

std::vector<Level> RubricRow::levels() const
{
    std::vector<Level> found;
    for (const QString &name : m_mapping.columns.value("level")) {
        if (!m_row[name].isBlank())
            found.push_back({levelOfHeader(name).value_or(double(found.size() + 1)), m_row[name].text().trimmed()});
    }
    const Field listed = (*this)["levels"];
    if (const Result<std::vector<Level>> typed = attempt([&] { return levelsFromLines(listed.textOr()); }); !typed)
        listed.fail(typed.error().message);
    else
        found.insert(found.end(), typed->begin(), typed->end());
    std::ranges::sort(found, {}, &Level::value);
    if (found.size() == 1 || std::ranges::adjacent_find(found, {}, &Level::value) != found.end())
        m_row.fail(Tr::tr("a scale needs two or more levels, in rising order."));
    return found;
}

Criterion RubricRow::criterion(Rule rule) const
{
    Criterion made{.title = text("title"),
                   .levels = levels(),
                   .guidance = text("guidance"),
                   .passExample = text("pass-example"),
                   .failExample = text("fail-example")};
    made.text = made.title.isEmpty() ? (*this)["criterion"].words().trimmed() : text("criterion");
    for (const QString &name : m_mapping.columns.value("tags"))
        made.tags += m_row[name].tags();
    made.category = categoryCalled(text("category")).value_or(Category::None);
    if (made.category == Category::None && !meansNoAnswer(text("category")))
        made.tags.append("category:" + text("category").toLower());
    if (m_mapping.columns.contains("weight"))
        made.weight = pointsIn((*this)["weight"]);
    else
        made.weight = made.category == Category::None ? 1 : suggestedWeight(made.category, rule);
    if (rule == Rule::Tree && made.weight < 0)
        (*this)["weight"].fail(Tr::tr("a weight in a tree cannot be negative."));
    return made;
}

std::vector<Criterion> RubricRow::groups() const
{
    const QStringList weights = text("group-weights").split(groupSeparator.toString(), Qt::SkipEmptyParts);
    std::vector<Criterion> path;
    for (const QString &name : text("group").split(groupSeparator.toString(), Qt::SkipEmptyParts)) {
        const std::optional<double> weight = parseNumber(weights.value(std::ssize(path), "1"));
        if (!weight || std::ssize(path) >= limits::nesting)
            (*this)["group"].fail(Tr::tr("each group needs a number as its weight, and groups nest at most %1 deep.")
                                      .arg(limits::nesting));
        path.push_back({.text = name.trimmed(), .weight = *weight});
    }
    return path;
}

Id<Criterion> RubricFromRows::add(const RubricRow &row, Rule rule)
{
    std::vector<Criterion> path = row.groups();
    path.push_back(row.criterion(rule));
    Id<Criterion> parent;
    for (Criterion &each : path) {
        if (std::ssize(m_criteria) >= limits::criteria)
            throw overLimit(row["criterion"].line(),
                            Tr::tr("the rubric is over the limit of %L1 criteria.").arg(limits::criteria));
        const std::pair key(parent.value, each.text.toCaseFolded());
        if (&each != &path.back() && m_groups.contains(key)) {
            parent = m_groups[key];
            continue;
        }
        each.position = orderKeyAt(std::ssize(m_criteria));
        each.parent = std::exchange(parent, {std::ssize(m_criteria) + 1});
        each.id = parent;
        m_criteria.push_back(each);
        if (&each != &path.back())
            m_groups.insert(key, each.id);
    }
    return parent;
}

std::vector<Criterion> RubricFromRows::finish() const
{
    FullRubric rubric{{}, inReadingOrder(m_criteria)};
    QHash<Id<Criterion>, Id<Criterion>> places;
    for (Criterion &criterion : rubric.criteria) {
        places.insert(criterion.id, {places.size() + 1});
        criterion.parent = places.value(criterion.parent);
        criterion.origin = criterion.id;
    }
    numberCriteria(rubric);
    return rubric.criteria;
}

std::optional<std::vector<Criterion>> criteriaFromCells(const QString &text, Rule rule)
{
    // A tab after a bullet or a list's number comes from a word processor.
    static const QRegularExpression cells(R"(^\t*(?!(?:\W|\d{1,3}[.)])\t)[^\t\n]+\t|^"[^"]*\n[^"]*"\r?$)",
                                          QRegularExpression::MultilineOption);
    if (!text.contains(cells))
        return {};
    const auto open = [&](std::optional<qint64> header) {
        return TableRecords(std::make_unique<CsvRows>(TextStream(text), '\t'), header);
    };
    TableMapping mapping = guessRubricColumns(rubricRoles(), {open({}).header()});
    const bool headed = mapping.columns.contains("criterion");
    if (!headed)
        mapping = guessRubricColumnsByContent(previewOf(open(0), 200));
    RubricFromRows rubric;
    TableRecords records = open(headed ? std::nullopt : std::optional<qint64>(0));
    while (const std::shared_ptr<const Record> record = records.next()) {
        const Field fields(record);
        if (const RubricRow row(fields, mapping); !row.isTotal())
            rubric.add(row, rule);
    }
    std::vector<Criterion> criteria = rubric.finish();
    for (Criterion &criterion : criteria) {
        criterion.origin = {};
        if (!mapping.columns.contains("weight"))
            criterion.weight = suggestedWeight(criterion.category, rule);
    }
    return criteria;
}

} // namespace rubricator
