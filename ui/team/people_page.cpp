#include "ui/team/people_page.h"

#include "core/project/team/assigning.h"
#include "core/project/team/rater_edits.h"
#include "core/store/raters.h"
#include "core/store/team/people.h"
#include "ui/team/assign_dialog.h"
#include "ui/widgets/dialog.h"

#include "core/model/perturbation.h"
#include "core/model/verdict.h"
#include <QStackedWidget>

namespace rubricator {

PeoplePage::PeoplePage(Session &session)
    : Workspace(session), m_table(new TextTable(Tr::tr("People"))), m_summary(headingLabel({}, 1.05)),
      m_stack(new QStackedWidget)
{
    const auto trigger = [&session](const QString &id) { return [&session, id] { session.actions().trigger(id); }; };
    m_stack->addWidget(emptyState(
        "team", Tr::tr("Share out the work"),
        Tr::tr(
            "Each person gets a small file with only their items, works on it offline, and sends it back to be merged."),
        {button(Tr::tr("Assign work…"), trigger("team.assign"), "primary"),
         button(Tr::tr("Merge files…"), trigger("team.merge"))}));
    m_stack->addWidget(panel(column(
        {{card(
              row({{m_summary, 1},
                   button(Tr::tr("Send updates to all…"),
                          [this] { askWhereToSendUpdates(this, this->session(), this->session().read(everAssigned)); }),
                   button(Tr::tr("Merge files…"), trigger("team.merge")),
                   button(Tr::tr("Assign work…"), trigger("team.assign"), "primary")}),
              {mutedLabel(Tr::tr(
                   "As of the files merged so far. Time leaves out pauses of over five minutes. Gold items are marked in the lists of Author and Annotate.")),
               {m_table, 1},
               makePersonButtons()}),
          1}},
        0, {18, 12, 18, 14})));
    setLayout(column({m_stack}));
    setFocusProxy(m_table);
}

QLayout *PeoplePage::makePersonButtons()
{
    const auto forPerson = [this](const QString &text, const std::function<void(const Rater &)> &act) {
        return button(text, [this, act] {
            if (const auto index = size_t(m_table->currentIndex().row()); index < m_members.size())
                act(Rater(m_members[index].rater));
        });
    };
    const auto move = [this](const Rater &person) {
        askForOther(
            person, Tr::tr("Move unfinished items"),
            Tr::tr(
                "What %1 has not finished goes to someone else. Merge their latest file first. Any answers that they still send are kept.")
                .arg(person.name),
            true, [this, from = person.id](Id<Rater>, const QString &name) {
                const auto moved = std::make_shared<int>();
                session().applyLong(
                    {Tr::tr("Move unfinished items")},
                    [=](Store &store, Progress &progress) { *moved = moveUnfinished(store, from, name, progress); },
                    [this, from, name, moved] {
                        const Id<Rater> to = session()
                                                 .read([&](Store &store) {
                                                     return findRater(store, name.simplified(), RaterKind::Person);
                                                 })
                                                 .value_or(Rater())
                                                 .id;
                        session().messages().post(
                            MessageBar::Info,
                            Tr::tr("Moved %Ln item(s) to %1. Both people need an update.", nullptr, *moved).arg(name),
                            {{Tr::tr("Write their updates…"),
                              [this, from, to] { askWhereToSendUpdates(this, session(), {from, to}); }}});
                    });
            });
    };
    const auto combine = [this](const Rater &person) {
        askForOther(person, Tr::tr("Combine raters"),
                    Tr::tr("If %1 is also here under another name, all their work goes to that name.").arg(person.name),
                    false, [this, from = person.id](Id<Rater> into, const QString &name) {
                        const auto left = std::make_shared<int>();
                        session().applyLong(
                            {Tr::tr("Combine raters")},
                            [=](Store &store, Progress &) { *left = combineRaters(store, from, into); },
                            [this, left, name] {
                                session().confirmWithUndo(
                                    Tr::tr("The work of both now goes by the name %1.").arg(name) +
                                    (*left > 0 ? u' ' + bothAnsweredText(*left) : QString()));
                            });
                    });
    };
    return row({forPerson(Tr::tr("Send an update…"),
                          [this](const Rater &person) { askWhereToSendUpdates(this, session(), {person.id}); }),
                forPerson(Tr::tr("Move unfinished items…"), move),
                forPerson(Tr::tr("Rename…"),
                          [this](const Rater &person) {
                              askForText(this, Tr::tr("Rename a rater"), Tr::tr("All their work goes by the new name."),
                                         person.name, Tr::tr("Rename"), [this, id = person.id](const QString &name) {
                                             return renameRater(project(), id, name);
                                         });
                          }),
                forPerson(Tr::tr("Combine with…"), combine), Stretch(),
                button(Tr::tr("See the agreement"), [this] { session().goTo("results", AgreementTab); }, "quiet")});
}

void PeoplePage::askForOther(const Rater &person, const QString &title, const QString &explanation, bool mayBeNew,
                             const std::function<void(Id<Rater>, const QString &)> &act)
{
    auto *dialog = new Dialog(this, title, explanation);
    QComboBox *other = comboBox(Tr::tr("The other person"));
    for (const MemberReport &member : m_members) {
        if (member.rater.id != person.id)
            other->addItem(member.rater.name, member.rater.id.value);
    }
    other->setEditable(mayBeNew);
    other->setCompleter(nullptr);
    dialog->add(other);
    dialog->setMainButton(title, [this, other, act]() -> Result<> {
        if (other->currentText().trimmed().isEmpty())
            return tl::unexpected(Error(Tr::tr("Choose someone else.")));
        QTimer::singleShot(
            0, this, [act, id = other->currentData().toLongLong(), name = other->currentText()] { act({id}, name); });
        return {};
    });
    dialog->open();
}

void PeoplePage::refresh(const Changes &changes)
{
    if (changes.touches<Assignment, Rater, Gold, Verdict, Finding, Approval, Criterion, Task, Adjudication, Ruling>())
        m_loading.soon();
}

BackgroundWork PeoplePage::load()
{
    return session().load([](Store &store, Progress &progress) { return reportOnTeam(store, progress); },
                          [this](std::vector<MemberReport> members) {
                              showMembers(std::move(members));
                              m_loading.finished();
                          });
}

void PeoplePage::showMembers(std::vector<MemberReport> members)
{
    const int chosen = std::max(0, m_table->currentIndex().row());
    m_members = std::move(members);
    int assigned = 0;
    int finished = 0;
    for (const MemberReport &member : m_members) {
        assigned += member.assigned;
        finished += member.finished;
    }
    m_summary->setText(assigned == 0 ? Tr::tr("Nothing is assigned yet")
                                     : Tr::tr("%L1 of %L2 assigned items are finished").arg(finished).arg(assigned));
    m_table->setRows(teamTable(m_members));
    m_table->setCurrentItem(m_table->topLevelItem(std::min(chosen, int(m_members.size()) - 1)));
    m_stack->setCurrentIndex(int(assigned > 0 || m_members.size() > 1));
}

} // namespace rubricator
