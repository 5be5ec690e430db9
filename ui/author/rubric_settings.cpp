#include "ui/author/rubric_settings.h"

#include "core/project/authoring/rubric_edits.h"
#include "core/project/authoring/task_reads.h"
#include "ui/widgets/dialog.h"

#include <QDoubleSpinBox>
#include <QLineEdit>

namespace rubricator {

namespace {

QString explain(Rule rule)
{
    switch (rule) {
    case Rule::Points:
        return Tr::tr(
            "Points earned, less penalties, out of all the positive points. A score can be below zero, and groups are only headings. HealthBench scores this way.");
    case Rule::Tree:
        return Tr::tr(
            "Each group scores the weighted mean of what it holds. Weights cannot be negative. PaperBench scores this way.");
    case Rule::Categories:
        return Tr::tr(
            "A criterion counts by its category; its weight only says whether it is a fault. Rubrics as Rewards scores this way.");
    case Rule::Clamped: return Tr::tr("As Points, but each response's score is held between 0 and 100%.");
    }
    return {};
}

} // namespace

void showRubricSettings(QWidget *parent, Session &session, const Rubric &rubric, Id<Task> task)
{
    auto *dialog = new Dialog(parent, Tr::tr("Rubric settings"));
    auto *name = new QLineEdit(rubric.name);
    name->setPlaceholderText(Tr::tr("Optional"));

    QComboBox *scope = comboBox({});
    if (task)
        scope->addItem(Tr::tr("This task only"));
    scope->addItem(Tr::tr("Every task"), QLatin1String(""));
    QStringList tags = session.read(ListTaskTags()) + QStringList{rubric.scope};
    tags.removeAll(QString());
    tags.removeDuplicates();
    for (const QString &tag : std::as_const(tags))
        scope->addItem(Tr::tr("Tasks tagged %1").arg(tag), tag);
    scope->setCurrentIndex(rubric.task ? 0 : int(bool(task)) + 1 + int(tags.indexOf(rubric.scope)));

    QComboBox *rule = comboBox({});
    for (const Rule each : allOf<Rule>())
        rule->addItem(displayName(each));
    QLabel *explanation = mutedLabel();
    explanation->setMinimumHeight(explanation->fontMetrics().height() * 3);
    explanation->setAlignment(Qt::AlignTop);

    std::vector<QDoubleSpinBox *> factors;
    QBoxLayout *factorRow = row({});
    for (const Category category : {Category::Essential, Category::Important, Category::Optional, Category::Pitfall}) {
        auto *factor = named(new QDoubleSpinBox, displayName(category));
        factor->setSingleStep(0.1);
        factor->setValue(rubric.categoryWeights.of(category, 1));
        factors.push_back(factor);
        factorRow->addLayout(column({mutedLabel(displayName(category)), factor}, 2));
    }
    QWidget *factorPanel = panel(factorRow);
    const auto showRule = [=] {
        explanation->setText(explain(Rule(rule->currentIndex())));
        factorPanel->setEnabled(Rule(rule->currentIndex()) == Rule::Categories);
    };
    rule->setCurrentIndex(int(rubric.rule));
    showRule();
    QObject::connect(rule, &QComboBox::currentIndexChanged, dialog, showRule);

    dialog->add(form({{Tr::tr("Name"), name},
                      {Tr::tr("Applies to"), scope},
                      {Tr::tr("Scoring rule"), rule},
                      {{}, explanation},
                      {{}, factorPanel}}));
    dialog->setMainButton(Tr::tr("Apply"), [=, &session, id = rubric.id] {
        return session.project().apply(ConfigureRubric{
            .rubric = id,
            .name = name->text(),
            .task = scope->currentData().isValid() ? Id<Task>() : task,
            .scope = scope->currentData().toString(),
            .rule = Rule(rule->currentIndex()),
            .categoryWeights = {factors[0]->value(), factors[1]->value(), factors[2]->value(), factors[3]->value()}});
    });
    dialog->open();
}

} // namespace rubricator
