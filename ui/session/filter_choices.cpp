#include "ui/session/filter_choices.h"

#include "core/store/raters.h"
#include "core/store/tasks.h"
#include "ui/widgets/controls.h"

namespace rubricator {

namespace {

struct Combination {
    QString name;
    Basis basis;
    int fewestRaters = 1;
};

std::vector<Combination> combinations()
{
    return {{Tr::tr("People's majority"), Basis::Consensus},
            {Tr::tr("Majority of two or more people"), Basis::Consensus, 2},
            {Tr::tr("Majority of three or more people"), Basis::Consensus, 3},
            {Tr::tr("Reviewers' decisions, then the majority"), Basis::Adjudicated},
            {Tr::tr("Judges' majority"), Basis::Panel}};
}

} // namespace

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
        m_raters = lists[1];
        listRaters();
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

QComboBox *FilterChoices::answers()
{
    if (!std::exchange(m_combines, true))
        listRaters();
    return rater;
}

void FilterChoices::listRaters()
{
    // No name starts with a line break, so one marks the entries that are no rater.
    QStringList values = m_raters;
    for (size_t i = 0; m_combines && i < combinations().size(); ++i)
        values.insert(qsizetype(i), u'\n' + QString::number(i));
    setChoices(rater, Tr::tr("All raters"), values);
    for (size_t i = 0; m_combines && i < combinations().size(); ++i)
        rater->setItemText(int(i) + 1, combinations()[i].name);
}

Filter FilterChoices::filter() const
{
    Filter chosen{source->currentData().toString(), rater->currentData().toString(), author->currentData().toString(),
                  tag->currentData().toString()};
    if (chosen.rater.startsWith(u'\n')) {
        const Combination combination = combinations().at(std::exchange(chosen.rater, {}).toUInt());
        chosen.basis = combination.basis;
        chosen.fewestRaters = combination.fewestRaters;
    }
    return chosen;
}

} // namespace rubricator
