#include "ui/author/criterion_details.h"

#include "core/model/text.h"
#include "core/project/authoring/best_of_both.h"
#include "core/project/authoring/templates.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text_field.h"

namespace rubricator {

CriterionDetails::CriterionDetails(Session &session)
    : m_session(session), m_title(new TextField({}, TextField::OneLine, Tr::tr("Optional"))),
      m_tags(new TextField({}, TextField::OneLine, Tr::tr("Separated by commas"))), m_scale(comboBox({})),
      m_levels(new TextField({}, TextField::ManyLines)),
      m_guidance(new TextField({}, TextField::ManyLines, Tr::tr("Optional"))),
      m_pass(new TextField({}, TextField::ManyLines, Tr::tr("An example"))),
      m_fail(new TextField({}, TextField::ManyLines, Tr::tr("An example")))
{
    m_origin = mutedLabel();
    m_scale->addItems({Tr::tr("Met or not met"), Tr::tr("Ordered levels")});
    m_tags->setSuggestions(presetCriterionTags());
    m_levels->isWhole = [](const QString &text) {
        return attempt([&] { return levelsFromLines(text).size(); }).value_or(0) > 1;
    };
    m_levels->setToolTip(Tr::tr("One level a line, from lowest to highest: a number, and then what it means."));
    m_levelColumn =
        panel(column({mutedLabel(Tr::tr("Levels, lowest first")), named(m_levels, Tr::tr("Levels")), Stretch()}, 3));
    QFormLayout *basics =
        form({{Tr::tr("Short title"), m_title}, {Tr::tr("Criterion tags"), m_tags}, {Tr::tr("Scale"), m_scale}});
    QFormLayout *examples =
        form({{Tr::tr("How to judge"), m_guidance}, {Tr::tr("Met by"), m_pass}, {Tr::tr("Not met by"), m_fail}});
    setLayout(column({scrolling(column({row({{basics, 3}, {m_levelColumn, 2}, {examples, 3}}, 14), m_origin, Stretch()},
                                       6, {14, 10, 14, 8}))}));
    connect(m_scale, &QComboBox::activated, this, &CriterionDetails::chooseScale);
}

void CriterionDetails::bind(TextField *field, const QString &text,
                            const std::function<void(Criterion &, const QString &)> &set)
{
    field->bind(m_criterion.id.value, text, [this, field, set, id = m_criterion.id](const QString &typed) {
        const Step step{Tr::tr("Edit: %1").arg(field->accessibleName()), id.toString() + field->accessibleName()};
        const Result<> saved = editCriteria(m_session.project(), step, {id},
                                            [&](Criterion &criterion) { set(criterion, typed.trimmed()); });
        return (!saved && saved.error().kind == Error::NotFound) || m_session.check(saved);
    });
}

void CriterionDetails::display(const Criterion &current, const CriterionIds &selected)
{
    if (current.id != m_criterion.id)
        TextField::flushAll(this);
    m_criterion = current;
    m_selected = selected;
    setEnabled(bool(current.id));
    bind(m_title, m_criterion.title, [](Criterion &criterion, const QString &text) { criterion.title = text; });
    bind(m_tags, m_criterion.tags.join(", "),
         [](Criterion &criterion, const QString &text) { criterion.tags = splitTags(text); });
    bind(m_levels, levelsAsLines(m_criterion.levels),
         [](Criterion &criterion, const QString &text) { criterion.levels = levelsFromLines(text); });
    bind(m_guidance, m_criterion.guidance,
         [](Criterion &criterion, const QString &text) { criterion.guidance = text; });
    bind(m_pass, m_criterion.passExample,
         [](Criterion &criterion, const QString &text) { criterion.passExample = text; });
    bind(m_fail, m_criterion.failExample,
         [](Criterion &criterion, const QString &text) { criterion.failExample = text; });
    m_origin->setText(m_session.read([&](Store &store) { return provenance(store, m_criterion); }));
    m_origin->setVisible(!m_origin->text().isEmpty());
    m_scale->setCurrentIndex(m_criterion.levels.empty() ? 0 : 1);
    m_levelColumn->setVisible(!m_criterion.levels.empty());
}

void CriterionDetails::chooseScale()
{
    const bool levels = m_scale->currentIndex() == 1;
    m_session.check(
        editCriteria(m_session.project(), {Tr::tr("Change the scale")}, m_selected, [&](Criterion &criterion) {
            if (!levels)
                criterion.levels.clear();
            else if (criterion.levels.empty())
                criterion.levels = {{1, Tr::tr("Not at all")}, {2, Tr::tr("In part")}, {3, Tr::tr("Fully")}};
        }));
}

} // namespace rubricator
