#include "ui/team/assign_dialog.h"

#include "core/project/team/assigning.h"
#include "core/store/rubrics.h"
#include "core/store/team/people.h"
#include "ui/session/filter_choices.h"
#include "ui/widgets/dialog.h"

#include "core/model/text.h"
#include <QDesktopServices>
#include <QDir>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace rubricator {

namespace {

void writeFiles(Session &session, const std::vector<Id<Rater>> &people, const QString &folder, bool update)
{
    if (!session.check(withdrawLapsedItems(session.project())))
        return;
    session.runLong(
        Tr::tr("Writing assignments…"),
        [=](Store &store, Progress &progress) {
            return writeAssignments(store, people, folder, update ? QString("-update") : QString(), progress);
        },
        [&session, folder, update](const std::vector<WrittenAssignment> &written) {
            const QString advice =
                update
                    ? Tr::tr("Each person drops their update on the window in which their assignment is open.")
                    : Tr::tr(
                          "Send each person the one with their name. When they send it back, drop it on this window.");
            session.messages().post(
                MessageBar::Info,
                Tr::tr("Wrote %Ln file(s) to %1.", nullptr, int(written.size())).arg(QDir::toNativeSeparators(folder)) +
                    u' ' +
                    (std::ranges::count(written, true, &WrittenAssignment::wasThere) > 0
                         ? Tr::tr("Those that were there already have been brought up to date.") + u' '
                         : QString()) +
                    advice,
                {{Tr::tr("Show the folder"), [folder] { QDesktopServices::openUrl(QUrl::fromLocalFile(folder)); }}});
        });
}

QSpinBox *countBox(int lowest, int value, const QString &lowestText = {})
{
    auto *box = new QSpinBox;
    box->setRange(lowest, 1'000'000);
    box->setValue(value);
    box->setSpecialValueText(lowestText);
    return box;
}

class AssignDialog : public Dialog
{
public:
    AssignDialog(QWidget *parent, Session &session, WorkKind work, std::vector<qint64> only)
        : Dialog(
              parent, Tr::tr("Assign work"),
              Tr::tr(
                  "Each person gets one file with only their items. It holds nobody else's answers, and no names of sources.")),
          m_session(session), m_only(std::move(only)), m_choices(new FilterChoices(session, this))
    {
        for (const WorkKind each : allOf<WorkKind>()) {
            if (m_only.empty() || isAboutTasks(each) == isAboutTasks(work))
                m_work->addItem(displayName(each), int(each));
        }
        m_work->setCurrentIndex(m_work->findData(int(work)));
        m_people->setPlaceholderText(Tr::tr("Names, separated by commas or on lines of their own"));
        m_instructions->setPlaceholderText(Tr::tr("Optional. Shown above their work"));
        m_search->setPlaceholderText(m_only.empty() ? Tr::tr("Any text")
                                                    : Tr::tr("Among the %Ln selected", nullptr, int(m_only.size())));
        for (QPlainTextEdit *text : {m_people, m_instructions}) {
            text->setTabChangesFocus(true);
            text->setFixedHeight(fontMetrics().lineSpacing() * 3 + 18);
        }
        add(form({{Tr::tr("Work"), m_work}, {Tr::tr("People"), m_people}, {Tr::tr("Instructions"), m_instructions}}));
        add(row(
            {{form({{Tr::tr("Containing"), m_search}, {Tr::tr("Tag"), m_choices->tag}, {Tr::tr("At most"), m_limit}}),
              1},
             {form({{Tr::tr("People for each item"), m_overlap}, {Tr::tr("Gold items each"), m_gold}}), 1}},
            20));
        add(m_summary);
        setMainButton(Tr::tr("Choose a folder…"), [this] { return attempt([this] { start(); }); });
        setMinimumWidth(640);
        connect(m_work, &QComboBox::currentIndexChanged, this, &AssignDialog::count);
        connect(m_search, &QLineEdit::textChanged, this, &AssignDialog::count);
        connect(m_choices, &FilterChoices::changed, this, &AssignDialog::count);
        connect(m_limit, &QSpinBox::valueChanged, this, &AssignDialog::count);
        connect(m_people, &QPlainTextEdit::textChanged, this, &AssignDialog::summarise);
        for (QSpinBox *box : {m_overlap, m_gold})
            connect(box, &QSpinBox::valueChanged, this, &AssignDialog::summarise);
        m_summary->setMinimumHeight(fontMetrics().lineSpacing() * 3);
        m_summary->setAlignment(Qt::AlignTop);
        count();
    }

private:
    AssignOptions options() const
    {
        return {WorkKind(m_work->currentData().toInt()),
                splitTags(m_people->toPlainText()),
                m_overlap->value(),
                m_gold->value(),
                m_choices->filter().tag,
                m_search->text().trimmed(),
                m_only,
                m_limit->value() > 0 ? std::optional(m_limit->value()) : std::nullopt,
                m_instructions->toPlainText()};
    }

    void count()
    {
        m_workload.reset();
        m_choices->tag->setEnabled(isAboutTasks(options().work));
        m_counting = m_session.load(
            [asked = options()](Store &store, Progress &progress) { return findWorkload(store, asked, progress); },
            [this](Workload workload) {
                m_workload = std::move(workload);
                m_gold->setEnabled(!m_workload->gold.empty());
                m_gold->setSpecialValueText(m_workload->gold.empty() ? Tr::tr("None marked") : QString());
                m_gold->setMaximum(int(m_workload->gold.size()));
                m_gold->setValue(m_gold->maximum());
                summarise();
            });
    }

    void summarise()
    {
        if (!m_workload)
            return;
        const qsizetype people = options().people.size();
        const auto items = int(m_workload->items.size());
        QStringList lines{Tr::tr("%Ln item(s) to hand out.", nullptr, items)};
        if (people >= m_overlap->value() && items > 0)
            lines.append(Tr::tr("Each person gets up to %L1.")
                             .arg((qint64(items) * m_overlap->value() + people - 1) / people + m_gold->value()));
        if (m_workload->handedOut > 0)
            lines.append(Tr::tr("Already with someone: %L1. What the people named have counts towards their share.")
                             .arg(m_workload->handedOut));
        if (m_workload->gold.empty() && options().work != WorkKind::Author)
            lines.append(Tr::tr(
                "To test people on items that you have answered, mark those as gold in the list of Author or Annotate."));
        if (m_workload->goldUnanswered > 0)
            lines.append(m_workload->goldWarning());
        m_summary->setText(lines.join(u' '));
    }

    void start()
    {
        if (!m_workload)
            throw Error(Tr::tr("The items are still being counted."));
        checkAssignment(options(), *m_workload);
        pickPaths(
            parentWidget(), Tr::tr("Where should the files go?"), Pick::Folder, {}, {},
            [&session = m_session, asked = options(), workload = *m_workload](const QStringList &paths) {
                const auto people = std::make_shared<std::vector<Id<Rater>>>();
                session.applyLong(
                    {Tr::tr("Assign work")},
                    [=](Store &store, Progress &progress) { *people = assignWork(store, asked, workload, progress); },
                    [&session, people, paths] {
                        session.goTo("team", PeopleTab);
                        writeFiles(session, *people, paths.front(), false);
                    });
            });
    }

    Session &m_session;
    std::vector<qint64> m_only;
    QComboBox *m_work = comboBox({});
    QPlainTextEdit *m_people = new QPlainTextEdit;
    QPlainTextEdit *m_instructions = new QPlainTextEdit;
    QLineEdit *m_search = new QLineEdit;
    FilterChoices *m_choices;
    QSpinBox *m_limit = countBox(0, 0, Tr::tr("All items"));
    QSpinBox *m_overlap = countBox(1, 1);
    QSpinBox *m_gold = countBox(0, 0);
    QLabel *m_summary = label();
    std::optional<Workload> m_workload;
    BackgroundWork m_counting;
};

} // namespace

void showAssignDialog(QWidget *parent, Session &session, WorkKind work, const std::vector<qint64> &only)
{
    (new AssignDialog(parent, session, work, only))->open();
}

void askWhereToSendUpdates(QWidget *parent, Session &session, const std::vector<Id<Rater>> &people)
{
    const std::vector<Id<Rater>> assigned = session.read(everAssigned);
    if (std::ranges::find_first_of(people, assigned) == people.end()) {
        session.messages().post(MessageBar::Info,
                                Tr::tr("An update is for someone who has an assignment. Assign work first."));
        return;
    }
    pickPaths(parent, Tr::tr("Where should the files go?"), Pick::Folder, {}, {},
              [&session, people](const QStringList &paths) { writeFiles(session, people, paths.front(), true); });
}

QString teamBadge(Session &session, qint64 subject)
{
    if (session.project().isAssignment())
        return session.read([&](Store &store) {
            const Id<Rater> me = session.project().rater().id;
            const bool wanted = store.find(Assignment::of(me, {WorkKind::Author, subject}).id) &&
                                std::ranges::count(rubricsOf(store, {subject}), me, &Rubric::author) == 0;
            return wanted ? Tr::tr("To write") : QString();
        });
    return session.read([&](Store &store) { return store.find(Gold::idOf(subject)); }) ? Tr::tr("Gold") : QString();
}

void addTeamActions(QWidget *list, Session &session, WorkKind work,
                    const std::function<std::vector<qint64>()> &selected)
{
    if (session.project().isAssignment())
        return;
    const QString prefix = isAboutTasks(work) ? QString("task") : QString("design");
    session.actions().add(list, {prefix + ".assign", Tr::tr("Assign these…")},
                          [=, &session] { showAssignDialog(session.view(), session, work, selected()); });
    session.actions().add(list, {prefix + ".gold", Tr::tr("Mark as gold, or take the mark off")}, [&session, selected] {
        const std::vector<qint64> subjects = selected();
        const bool gold =
            !subjects.empty() && !session.read([&](Store &store) { return store.find(Gold::idOf(subjects.front())); });
        if (!subjects.empty() && session.check(setGold(session.project(), subjects, gold)) && gold)
            session.confirmWithUndo(Tr::tr(
                "Marked as gold. Your own answers there count as the right ones, and assignments mix them in unannounced."));
    });
}

} // namespace rubricator
