#include "ui/results/agreement_page.h"

#include "core/model/namesakes.h"
#include "core/scoring/score.h"
#include "core/stats/correlation.h"
#include "ui/charts/chart_heading.h"
#include "ui/charts/heat_map.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text_table.h"

#include <QLocale>

namespace rubricator {

namespace {

enum AnswerKind { OnCriteria, OnOverall, OnFlaws };

TextTable *tableOf(const QString &name, const std::vector<QStringList> &rows, int maxShown)
{
    auto *table = new TextTable(name);
    table->setRows(rows, maxShown);
    return table;
}

QStringList macroCells(const Confusion &confusion)
{
    const ConfusionFigures figures = ConfusionFigures::of(confusion);
    return {QLocale().toString(figures.pairs), figureText(figures.accuracy), figureText(figures.precision),
            figureText(figures.recall), figureText(figures.f1)};
}

QString confusionLabel(double label, AnswerKind kind, bool binary)
{
    if (kind == OnOverall)
        return QLocale().toString(label, 'g', 3);
    if (kind == OnFlaws)
        return displayName(label == 1 ? Flaw::Yes : Flaw::No);
    return binary ? answerText({.answer = Answer::Level, .level = label}, {}) : percent(label);
}

void showConfusion(HeatMap &map, const Confusion &confusion, AnswerKind kind)
{
    const std::vector<double> labels = matrixLabels(confusion);
    const bool binary = std::ranges::all_of(labels, [](double label) { return label == 0 || label == 1; });
    QStringList names;
    for (const double label : labels)
        names.append(confusionLabel(label, kind, binary));
    map.setGrid(names, names, [=](int row, int column) {
        double inRow = 0;
        for (const double given : labels)
            inRow += confusion.count(labels[size_t(row)], given);
        const int count = confusion.count(labels[size_t(row)], labels[size_t(column)]);
        return HeatMap::Cell{QLocale().toString(count), (row == column ? 1 : -1) * count / std::max(inRow, 1.0),
                             Tr::tr("A person said “%1”, and this rater “%2”").arg(names[row], names[column])};
    });
}

} // namespace

AgreementPage::AgreementPage(Session &session)
    : Workspace(session), m_kind(comboBox(Tr::tr("Which answers"))), m_choices(new FilterChoices(session, this)),
      m_cards(column({mutedLabel(Tr::tr("Measuring…")), Stretch()}, 12, {18, 2, 18, 14}))
{
    m_kind->addItems({Tr::tr("Verdicts on criteria"), Tr::tr("Overall ratings"), Tr::tr("Design flaws")});
    setLayout(column(
        {row({{m_kind, 1},
              {m_choices->source, 1},
              {m_choices->author, 1},
              {m_choices->tag, 1},
              button(
                  Tr::tr("Settle disagreements"), [&session] { session.goTo(ResultsTab::Disagreements); }, "primary")},
             8, {18, 12, 18, 10}),
         {scrolling(m_cards, ""), 1}},
        0));
    setFocusProxy(m_kind);
    connect(m_kind, &QComboBox::activated, this, &AgreementPage::showReport);
    connect(m_choices, &FilterChoices::changed, this, [this] { load(Loader::Now); });
}

void AgreementPage::refresh(const Changes &changes)
{
    if (!changes.touches<Task, Response, Rubric, Criterion, Verdict, Rating, Equivalence, Finding, Box, Rater>())
        return;
    m_choices->reload();
    load(Loader::Soon);
}

void AgreementPage::load(Loader::When when)
{
    m_loader.load(when, MeasureAgreement{m_choices->filter()}, [this](AgreementReport report) {
        m_report = std::move(report);
        for (Agreement *each : {&m_report.verdicts, &m_report.ratings, &m_report.flaws})
            markNamesakes(each->raters, &RaterAgreement::rater);
        for (int tries = 0; tries < m_kind->count() && shown().raters.empty(); ++tries)
            m_kind->setCurrentIndex((m_kind->currentIndex() + 1) % m_kind->count());
        showReport();
    });
}

const Agreement &AgreementPage::shown() const
{
    return *std::array{&m_report.verdicts, &m_report.ratings, &m_report.flaws}.at(size_t(m_kind->currentIndex()));
}

void AgreementPage::showReport()
{
    clearLayout(m_cards);
    if (shown().raters.empty()) {
        m_cards->addWidget(emptyState(
            "person", Tr::tr("Nobody overlaps yet"),
            Tr::tr("Agreement shows once two raters, or a person and a judge, have answered the same item."),
            {button(Tr::tr("Grade"), [this] { session().goTo(Mode::Grade); }),
             button(Tr::tr("Judge with a model…"), [this] { session().actions().trigger("judge.start"); })}));
        return;
    }
    const bool onCriteria = m_kind->currentIndex() == OnCriteria;
    std::vector<AgreementReport::Part> parts{{Tr::tr("Everything"), shown().people}};
    if (onCriteria)
        parts.insert(parts.end(), m_report.sharedCriteria.begin(), m_report.sharedCriteria.end());
    std::vector<LayoutItem> people{label(shown().people.inWords())};
    if (m_kind->currentIndex() == OnFlaws && m_report.boxes.boxes > 0)
        people.emplace_back(label(m_report.boxes.inWords()));
    if (shown().people.units > 0) {
        people.emplace_back(
            tableOf(Tr::tr("Agreement between people"),
                    agreementTable(parts, onCriteria ? m_report.tags : std::vector<AgreementReport::Part>()), 6));
        people.emplace_back(mutedLabel(Tr::tr(
            "For κ and α, 1 is full agreement and 0 is chance. The brackets hold 95% intervals. Cohen's κ is for exactly two people.")));
    }
    m_cards->addWidget(card(Tr::tr("Between people"), people));
    m_cards->addWidget(makeRaterCards());
    QBoxLayout *last = row({{makeHeatMap(), 1}}, 12);
    if (onCriteria && !m_report.leastAgreed.empty())
        last->addWidget(makeLeastAgreed(), 1);
    m_cards->addLayout(last);
    m_cards->addStretch();
}

QWidget *AgreementPage::makeHeatMap()
{
    QStringList names;
    for (const RaterAgreement &each : shown().raters)
        names.append(displayName(each.rater));
    auto *map = new HeatMap(Tr::tr("Rater by rater"));
    map->setGrid(names, names, [names, between = shown().between](int row, int column) {
        const auto pair = between.find({std::min(row, column), std::max(row, column)});
        if (pair == between.end())
            return HeatMap::Cell();
        const std::optional<double> kappa = pair->second[Reliability::Cohen].value;
        return HeatMap::Cell{figureText(kappa), kappa.value_or(0),
                             Tr::tr("%1 and %2 give the same answer on %3 of %Ln item(s)", nullptr, pair->second.units)
                                 .arg(names[row], names[column], percent(*pair->second[Reliability::Percent].value))};
    });
    return card(chartHeading(session(), Tr::tr("Rater by rater"), map),
                {mutedLabel(Tr::tr("Cohen's κ on the items that both answered.")), map, Stretch()});
}

QWidget *AgreementPage::makeRaterCards()
{
    // Judges first, since they are what people come to check.
    std::vector<RaterAgreement> raters = shown().raters;
    std::ranges::stable_partition(raters,
                                  [](const RaterAgreement &each) { return each.rater.kind == RaterKind::Model; });
    const QStringList macroHeader{Tr::tr("Pairs"), Tr::tr("Accuracy"), Tr::tr("Precision"), Tr::tr("Recall"),
                                  Tr::tr("Macro F1")};
    std::vector<QStringList> rows{
        {Tr::tr("Rater"), Tr::tr("Pairs"), Tr::tr("Same answer"), Tr::tr("Macro F1"), Tr::tr("α ordinal")}};
    for (const RaterAgreement &each : raters)
        rows.push_back({displayName(each.rater), QLocale().toString(each.confusion.total()),
                        figureText(each.confusion.accuracy()), figureText(each.confusion.macroF1()),
                        estimateText(each.pairs[Reliability::Ordinal])});
    TextTable *table = tableOf(Tr::tr("Raters against people"), rows, 10);
    QLabel *title = headingLabel({}, 1.05);
    QLabel *sentence = label();
    auto *confusion = new HeatMap(Tr::tr("Confusion matrix"));
    auto *kinds = new TextTable(Tr::tr("By kind of criterion"));
    QWidget *made =
        panel(row({{card(Tr::tr("Each rater against the people"), {table, Stretch()}), 1},
                   {card(chartHeading(session(), title, confusion),
                         {sentence, mutedLabel(Tr::tr("Rows: what a person said. Columns: what this rater said.")),
                          confusion, kinds, Stretch()}),
                    1}},
                  12));
    connect(table, &QTreeWidget::currentItemChanged, made, [=, this, kind = AnswerKind(m_kind->currentIndex())] {
        const RaterAgreement &chosen = raters[size_t(std::max(0, table->currentIndex().row()))];
        m_rater = chosen.rater.id;
        title->setText(displayName(chosen.rater));
        sentence->setText(chosen.inWords());
        showConfusion(*confusion, chosen.confusion, kind);
        std::vector<QStringList> byKind{QStringList{Tr::tr("Kind")} + macroHeader,
                                        QStringList{Tr::tr("Everything")} + macroCells(chosen.confusion)};
        for (auto each = chosen.byKind.begin(); each != chosen.byKind.end(); ++each)
            byKind.push_back(QStringList{each.key()} + macroCells(*each));
        kinds->setRows(byKind, 4);
    });
    table->setCurrentItem(table->topLevelItem(
        int(size_t(std::ranges::find(raters, m_rater, [](const RaterAgreement &each) { return each.rater.id; }) -
                   raters.begin()) %
            raters.size())));
    return made;
}

QWidget *AgreementPage::makeLeastAgreed()
{
    std::vector<QStringList> rows{{Tr::tr("Criterion"), Tr::tr("Items"), Tr::tr("Same answer")}};
    for (const AgreementReport::Part &part : m_report.leastAgreed)
        rows.push_back({part.name.simplified(), QLocale().toString(part.reliability.units),
                        percent(*part.reliability[Reliability::Percent].value)});
    TextTable *table = tableOf(Tr::tr("Criteria with the least agreement"), rows, 9);
    connect(table, &QAbstractItemView::activated, this, [this](const QModelIndex &index) {
        session().goTo(CriterionInAuthor{m_report.leastAgreed.at(size_t(index.row())).criterion});
    });
    return card(Tr::tr("Criteria with the least agreement"),
                {mutedLabel(Tr::tr("These may need clearer wording. Double-click one to edit it.")), table, Stretch()});
}

} // namespace rubricator
