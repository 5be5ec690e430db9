#include "ui/shell/project_view.h"

#include "core/store/designs.h"
#include "core/store/tasks.h"
#include "ui/annotate/annotate_workspace.h"
#include "ui/author/author_workspace.h"
#include "ui/calibrate/calibrate_workspace.h"
#include "ui/compare/compare_workspace.h"
#include "ui/grade/grade_workspace.h"
#include "ui/jobs/jobs_panel.h"
#include "ui/results/results_workspace.h"
#include "ui/team/assignment_bar.h"
#include "ui/team/team_workspace.h"
#include "ui/verify/verify_workspace.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text_field.h"

#include "ui/session/preferences.h"
#include <QDialog>
#include <QStackedWidget>

namespace rubricator {

namespace {

template <class Kind> Workspace *makeWorkspace(Session &session)
{
    return new Kind(session);
}

} // namespace

ProjectView::ProjectView(Project &project, ActionRegistry &actions, KeyVault &vault, MessageBar &messages)
    : m_activity(row({}, 16)), m_session(project, actions, vault, messages, *m_activity), m_stack(new QStackedWidget),
      m_position(preferences::positionIn(project.path()))
{
    m_modes = {{{"author", Tr::tr("Author", "workspace")}, makeWorkspace<AuthorWorkspace>},
               {{"grade", Tr::tr("Grade")}, makeWorkspace<GradeWorkspace>},
               {{"annotate", Tr::tr("Annotate")}, makeWorkspace<AnnotateWorkspace>},
               {{"verify", Tr::tr("Verify")}, makeWorkspace<VerifyWorkspace>},
               {{"compare", Tr::tr("Compare")}, makeWorkspace<CompareWorkspace>},
               {{"calibrate", Tr::tr("Calibrate")}, makeWorkspace<CalibrateWorkspace>},
               {{"results", Tr::tr("Results")}, makeWorkspace<ResultsWorkspace>},
               {{"team", Tr::tr("Team")}, makeWorkspace<TeamWorkspace>}};
    m_stack->setMinimumHeight(320); // or the tallest workspace would push the jobs off a small screen
    auto *jobs = new JobsPanel(m_session, this);
    QBoxLayout *work = column({{m_stack, 1}, jobs}, 0);
    setLayout(column({{row({makeModeBar(), {work, 1}}, 0), 1}, makeStatusBar(jobs->indicator())}, 0));
    connect(&m_session, &Session::wentTo, this, &ProjectView::goTo);
    if (m_session.project().isAssignment()) {
        work->insertWidget(0, new AssignmentBar(m_session));
        connect(&m_session.project(), &Project::changed, this, [this](const Changes &changes) {
            if (changes.touches<Assignment>())
                offerModes();
        });
        offerModes();
        return;
    }
    if (const QString last = m_position["workspace"].toString(); actions.find("mode." + last))
        goTo(last, 0);
    else
        goTo(m_session.read(hasOnlyDesigns) ? QString("annotate") : QString("author"), 0);
}

ProjectView::~ProjectView()
{
    remember();
    // These use the session, which as a member would go before them.
    while (auto *dialog = findChild<QDialog *>())
        delete dialog;
    delete findChild<JobsPanel *>();
    hide();
    delete m_stack;
}

void ProjectView::remember()
{
    QVariantMap position = m_position;
    for (const Mode &mode : m_modes) {
        if (!mode.workspace)
            continue;
        if (const qint64 item = mode.workspace->position())
            position[mode.action.id] = item;
        if (mode.workspace == m_stack->currentWidget())
            position["workspace"] = mode.action.id;
        if (const auto *tabbed = dynamic_cast<TabbedWorkspace *>(mode.workspace))
            position[mode.action.id + ".page"] = tabbed->tabs()->currentIndex();
    }
    preferences::setPositionIn(m_session.project().path(), position);
}

void ProjectView::makeAllWorkspaces()
{
    for (Mode &mode : m_modes) {
        if (m_session.actions().find("mode." + mode.action.id)->isVisible())
            makeWorkspaceOf(mode);
    }
}

void ProjectView::makeWorkspaceOf(Mode &mode)
{
    if (mode.workspace)
        return;
    const QString id = mode.action.id;
    mode.workspace = mode.make(m_session);
    mode.workspace->setWindowTitle(mode.action.text);
    m_stack->addWidget(mode.workspace);
    int number = 0;
    for (QSplitter *each : mode.workspace->findChildren<QSplitter *>()) {
        const QString name = id + QString::number(number++);
        each->restoreState(preferences::panes(name));
        connect(each, &QSplitter::splitterMoved, each,
                [each, name] { preferences::setPanes(name, each->saveState()); });
    }
    const auto *tabbed = dynamic_cast<TabbedWorkspace *>(mode.workspace);
    if (const qint64 item = m_position.value(id).toLongLong())
        mode.workspace->reveal(item);
    if (tabbed && m_position.contains(id + ".page"))
        tabbed->tabs()->setCurrentIndex(m_position[id + ".page"].toInt());
}

void ProjectView::offerModes()
{
    const OwnWork work =
        m_session.read([&](Store &store) { return loadOwnWork(store, m_session.project().rater().id, {}); });
    const WorkKind first = !work.open.empty()   ? work.open.front().item.work
                           : work.kinds.empty() ? WorkKind::Grade
                                                : *work.kinds.begin();
    for (const Mode &mode : m_modes) {
        const std::optional<WorkKind> kind = fromKey<WorkKind>(mode.action.id);
        const bool offered = kind && (work.kinds.contains(*kind) || kind == first);
        m_session.actions().find("mode." + mode.action.id)->setVisible(offered);
        mode.button->setVisible(offered);
    }
    goTo(keyOf(first), 0);
}

QList<QAction *> ProjectView::modeActions() const
{
    return actions().mid(actions().indexOf(findChild<QAction *>("mode.author")), qsizetype(m_modes.size()));
}

QWidget *ProjectView::makeModeBar()
{
    QBoxLayout *bar = column({}, textIsLarge() ? 0 : 4, {6, 8, 7, 8});
    const auto addButton = [&](QAction *action) {
        QToolButton *made = withRole(actionButton(action), "mode");
        made->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        made->setIconSize({22, 22});
        made->setFont(scaledFont(0.9));
        made->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        made->setMinimumWidth(std::max(60, made->fontMetrics().horizontalAdvance(action->iconText()) + 12));
        bar->addWidget(made);
        return made;
    };
    for (Mode &mode : m_modes) {
        const QString id = mode.action.id;
        QAction *action = m_session.actions().add(
            this, {"mode." + id, mode.action.text, keys(QString("Ctrl+%1").arg(bar->count() + 1)), id},
            [this, id] { goTo(id, 0); });
        action->setShortcutContext(Qt::WindowShortcut);
        action->setCheckable(true);
        mode.button = addButton(action);
    }
    bar->addStretch();
    addButton(m_session.actions().find("app.settings"));
    return panel(bar, "modebar");
}

QWidget *ProjectView::makeStatusBar(QWidget *jobsIndicator)
{
    QPushButton *rater =
        named(button({}, [this] { m_session.actions().trigger("rater.switch"); }, "quiet"), Tr::tr("Switch rater"));
    rater->setIcon(icon("person"));
    rater->setToolTip(Tr::tr("Switch rater"));
    QPushButton *reviewing =
        button(Tr::tr("Reviewer mode is on"), [this] { m_session.actions().trigger("rater.review"); }, "notice");
    reviewing->setToolTip(Tr::tr("You see sources and everyone's answers. Click to switch it off."));
    const auto showRater = [this, rater, reviewing](const Changes &changes) {
        rater->setText(withoutMnemonics(m_session.project().rater().name));
        if (changes.touches<Setting>())
            reviewing->setVisible(m_session.isReviewing());
    };
    connect(&m_session.project(), &Project::changed, rater, showRater);
    QLabel *saved = mutedLabel(Tr::tr("Every edit is saved as you make it."));
    saved->setWordWrap(false);
    auto *expiry = new QTimer(saved);
    expiry->setSingleShot(true);
    expiry->callOnTimeout(saved, [saved, usual = saved->text()] { saved->setText(usual); });
    connect(&m_session, &Session::hinted, saved, [saved, expiry](const QString &text) {
        saved->setText(text);
        expiry->start(15'000);
    });
    QWidget *bar = panel(row({rater, reviewing, {saved, 1}, m_activity, jobsIndicator}, 16, {8, 1, 8, 1}), "footer");
    showRater(Changes::everything());
    return bar;
}

void ProjectView::goTo(const QString &id, qint64 item)
{
    TextField::flushAll(this);
    if (!m_session.actions().find("mode." + id)->isVisible()) {
        m_session.hint(Tr::tr("That is not part of this assignment."));
        return;
    }
    for (Mode &mode : m_modes) {
        m_session.actions().find("mode." + mode.action.id)->setChecked(mode.action.id == id);
        if (mode.action.id != id)
            continue;
        makeWorkspaceOf(mode);
        m_stack->setCurrentWidget(mode.workspace);
        setFocusProxy(mode.workspace);
        mode.workspace->setFocus();
        if (item != 0)
            mode.workspace->reveal(item);
    }
}

} // namespace rubricator
