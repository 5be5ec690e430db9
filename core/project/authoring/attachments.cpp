#include "core/project/authoring/attachments.h"

#include "core/design/picture.h"
#include "core/jobs/judge_context.h"
#include "core/store/blobs.h"

namespace rubricator {

QHash<QString, ShownFile> LoadAttachments::operator()(Store &store, Progress &progress) const
{
    QHash<QString, ShownFile> shown;
    for (const Attachment &file : files) {
        progress.throwIfCancelled();
        const Result<ShownFile> one = attempt([&] {
            const QByteArray bytes = readBlob(store, file.hash);
            return file.picture ? ShownFile{decodePicture(bytes, bounds)} : ShownFile{{}, readableText(bytes)};
        });
        shown.insert(file.hash, one ? *one : ShownFile{{}, one.error().message});
    }
    return shown;
}

} // namespace rubricator
