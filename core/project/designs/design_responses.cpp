#include "core/project/designs/design_responses.h"

#include "core/design/picture.h"
#include "core/jobs/design_pictures.h"
#include "core/project/authoring/rubric_edits.h"
#include "core/project/authoring/templates.h"
#include "core/store/blobs.h"

namespace rubricator {

std::vector<DesignResponse> PrepareDesignResponses::operator()(Store &store, Progress &progress) const
{
    BitmapCache cache;
    std::vector<DesignResponse> prepared;
    for (const Id<Design> id : designs) {
        progress.report(double(prepared.size()) / double(designs.size()));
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

Id<Task> AddDesignResponses::operator()(Store &store) const
{
    const Id<Task> id = task ? task : newId<Task>();
    if (!task) {
        const FullRubric review = designReviewTemplate();
        store.put(Task{.id = id,
                       .title = review.rubric.name,
                       .conversation = {{"user", Tr::tr("Make a design that gets its message across.")}},
                       .created = timestamp()});
        putNewRubric(store, id, author, review);
    }
    for (const auto &[source, picture, bytes] : designs) {
        if (!bytes.isEmpty())
            putBlob(store, picture.hash, bytes);
        store.put(Response{
            .id = newId<Response>(), .task = id, .source = source, .files = {picture}, .created = timestamp()});
    }
    return id;
}

} // namespace rubricator
