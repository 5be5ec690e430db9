#include "core/project/designs/design_responses.h"

#include "core/design/picture.h"
#include "core/jobs/design_pictures.h"
#include "core/project/authoring/rubric_edits.h"
#include "core/project/authoring/templates.h"
#include "core/store/blobs.h"

namespace rubricator {

std::vector<DesignResponse> prepareDesignResponses(Store &store, const std::vector<Id<Design>> &designs)
{
    BitmapCache cache;
    std::vector<DesignResponse> prepared;
    for (const Id<Design> id : designs) {
        const Design design = store.get(id);
        if (!design.hasPicture())
            throw Error(Tr::tr("“%1” has no image.").arg(design.name));
        const QByteArray bytes = designBytes(store, design, cache);
        // A flat design's bytes are stored already.
        prepared.push_back({design.name,
                            {"design." + pictureSuffix(bytes), blobHash(bytes), true},
                            design.image.isEmpty() ? bytes : QByteArray()});
    }
    return prepared;
}

Result<Id<Task>> addDesignResponses(Project &project, Id<Task> task, const std::vector<DesignResponse> &designs)
{
    return project.apply({Tr::tr("Use designs as responses")}, [&](Store &store) {
        if (!task) {
            const FullRubric review = designReviewTemplate();
            task = newId<Task>();
            store.put(Task{.id = task,
                           .title = review.rubric.name,
                           .conversation = {{"user", Tr::tr("Make a design that gets its message across.")}},
                           .created = timestamp()});
            putNewRubric(store, task, project.rater().id, review);
        }
        for (const auto &[source, picture, bytes] : designs) {
            if (!bytes.isEmpty())
                putBlob(store, picture.hash, bytes);
            store.put(Response{
                .id = newId<Response>(), .task = task, .source = source, .files = {picture}, .created = timestamp()});
        }
        return task;
    });
}

} // namespace rubricator
