#include "ui/session/filter_choices.h"

#include "core/store/raters.h"
#include "core/store/tasks.h"
#include "ui/widgets/controls.h"

namespace rubricator {

FilterChoices::FilterChoices(Session &session, QWidget *owner)
    : QObject(owner), source(comboBox(Tr::tr("Source"))), rater(comboBox(Tr::tr("Rater"))),
      author(comboBox(Tr::tr("Rubric author"))), tag(comboBox(Tr::tr("Tag"))), m_session(session),
      m_boxes{source, rater, author, tag}
{
    for (QComboBox *box : {source, rater, author, tag})
        connect(box, &QComboBox::currentIndexChanged, this, &FilterChoices::changed);
    reload();
}

FilterChoices::~FilterChoices()
{
    for (QComboBox *box : std::as_const(m_boxes)) {
        if (box && !box->parent())
            delete box;
    }
}

void FilterChoices::reload()
{
    const auto fill = [this](const std::array<QStringList, 4> &lists) {
        setChoices(source, Tr::tr("All sources"), lists[0]);
        setChoices(rater, Tr::tr("All raters"), lists[1]);
        setChoices(author, Tr::tr("All authors"), lists[2]);
        setChoices(tag, Tr::tr("All tags"), lists[3]);
    };
    if (source->count() == 0)
        fill({});
    m_loading = m_session.load(
        [](Store &store, Progress &) {
            return std::array{sourceNames(store), graderNames(store), authorNames(store), taskTags(store)};
        },
        fill);
}

Filter FilterChoices::filter() const
{
    return {source->currentData().toString(), rater->currentData().toString(), author->currentData().toString(),
            tag->currentData().toString()};
}

} // namespace rubricator
