#include "ui/jobs/judge_dialog.h"

#include "core/providers/presets.h"
#include "core/store/jobs.h"
#include "ui/jobs/models_dialog.h"
#include "ui/session/filter_choices.h"

#include <QSpinBox>

namespace rubricator {

JudgeDialog::JudgeDialog(QWidget *parent, Session &session)
    : Dialog(
          parent, Tr::tr("Judge with a model"),
          Tr::tr(
              "The model is asked about one criterion at a time, in the background. Its verdicts are kept apart from people's.")),
      m_session(session), m_profile(comboBox(Tr::tr("Model"))), m_choices(new FilterChoices(session, this)),
      m_repeats(new QSpinBox), m_summary(label())
{
    m_repeats->setRange(1, 20);
    m_summary->setMinimumHeight(m_summary->fontMetrics().height() * 3);
    QPushButton *setUp = button(Tr::tr("Set up models…"), [this] { (new ModelsDialog(this, m_session))->open(); });
    add(form({{Tr::tr("Model"), panel(row({{m_profile, 1}, setUp}))},
              {Tr::tr("Responses from"), m_choices->source},
              {Tr::tr("Tasks tagged"), m_choices->tag},
              {Tr::tr("Rubrics by"), m_choices->author},
              {Tr::tr("Times to ask"), m_repeats}}));
    add(panel(column({m_summary}, 0, {12, 8, 12, 8}), "card"));
    m_start = setMainButton(Tr::tr("Start judging"), [this]() -> Result<> {
        startJobInWindow(m_session, draft());
        return {};
    });

    connect(m_profile, &QComboBox::activated, this, &JudgeDialog::estimate);
    connect(m_choices, &FilterChoices::changed, this, &JudgeDialog::estimate);
    connect(m_repeats, &QSpinBox::valueChanged, this, &JudgeDialog::estimate);
    connect(&session.project(), &Project::changed, this, [this](const Changes &changes) {
        if (changes.touches<Profile>())
            listProfiles();
    });
    listProfiles();
}

void JudgeDialog::listProfiles()
{
    const std::vector<Profile> before = std::exchange(m_profiles, m_session.read(rubricator::listProfiles));
    QString chosen = m_profile->currentText();
    m_profile->clear();
    for (const Profile &profile : m_profiles) {
        m_profile->addItem(profile.name);
        if (!before.empty() && std::ranges::count(before, profile.id, &Profile::id) == 0)
            chosen = profile.name;
    }
    m_profile->setCurrentText(chosen);
    m_profile->setEnabled(!m_profiles.empty());
    estimate();
}

JobDraft JudgeDialog::draft() const
{
    return draftJudgeJob(m_profiles[size_t(m_profile->currentIndex())].endpoint,
                         {m_choices->filter(), m_repeats->value()});
}

void JudgeDialog::estimate()
{
    m_start->setEnabled(false);
    m_estimating = {};
    m_summary->setText(m_profiles.empty() ? Tr::tr("No model is set up yet. Choose “Set up models” to add one.")
                                          : Tr::tr("Counting…"));
    if (m_profiles.empty())
        return;
    const Job job = draft().job;
    m_estimating = m_session.load(
        [job](Store &store, Progress &progress) { return estimateJob(store, job, progress); },
        [this, job](const JobEstimate &found) {
            m_start->setEnabled(found.toDo > 0);
            if (found.toDo == 0) {
                m_summary->setText(
                    found.stored > 0
                        ? Tr::tr("This model has already judged all of this.")
                        : Tr::tr("There is nothing to judge. A task needs a rubric and a response first."));
                return;
            }
            QString text =
                Tr::tr("This makes %Ln call(s) to %1, and sends it the conversations, responses and criteria.", nullptr,
                       int(found.toDo))
                    .arg(hostOf(*job.endpoint));
            if (found.stored > 0)
                text +=
                    u' ' + Tr::tr("Already stored, and not asked again: %Ln answer(s).", nullptr, int(found.stored));
            m_summary->setText(text);
        });
}

void startJobInWindow(Session &session, const JobDraft &draft)
{
    const auto start = [&session, draft](const QString &key) {
        if (session.check(startJob(session.project(), draft, key)))
            session.actions().trigger("jobs.show");
    };
    draft.job.endpoint ? session.vault().find(*draft.job.endpoint, false, &session, start) : start({});
}

} // namespace rubricator
