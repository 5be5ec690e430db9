#include "ui/jobs/judge_dialog.h"

#include "ui/jobs/model_job_dialog.h"
#include "ui/session/filter_choices.h"

#include <QSpinBox>

namespace rubricator {

void showJudgeDialog(QWidget *parent, Session &session)
{
    auto *choices = new FilterChoices(session, parent);
    auto *repeats = new QSpinBox;
    repeats->setRange(1, 20);
    auto *dialog = new ModelJobDialog(
        parent, session,
        {Tr::tr("Judge with a model"),
         Tr::tr(
             "The model is asked about one criterion at a time, in the background. Its verdicts are kept apart from people's."),
         Tr::tr("Start judging"), Tr::tr("the conversations, responses and criteria"),
         Tr::tr("There is nothing to judge. A task needs a rubric and a response first.")},
        {{Tr::tr("Responses from"), choices->source},
         {Tr::tr("Tasks tagged"), choices->tag},
         {Tr::tr("Rubrics by"), choices->author},
         {Tr::tr("Times to ask"), repeats}},
        [=](const Endpoint &endpoint) { return draftJudgeJob(endpoint, {choices->filter(), repeats->value()}); });
    choices->setParent(dialog);
    dialog->open();
}

} // namespace rubricator
