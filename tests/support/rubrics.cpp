#include "tests/support/rubrics.h"

#include "core/project/authoring/rubric_edits.h"
#include "core/store/raters.h"
#include "tests/support/edits.h"
#include "tests/support/suite.h"

namespace rubricator {

FullRubric rubricOf(const QString &lines, Rule rule)
{
    return {{.id = newId<Rubric>(), .rule = rule}, criteriaFromLines(QString(lines).replace(u'|', u'\n'), rule)};
}

Id<Rubric> addRubric(Project &project, Id<Task> task, const QString &author, const FullRubric &content)
{
    return must(applyEdit(project, {"Add"}, [&](Store &store) {
        return putNewRubric(
            store, task, ensureRater(store, author, author.contains(u"model") ? RaterKind::Model : RaterKind::Person),
            content);
    }));
}

} // namespace rubricator
