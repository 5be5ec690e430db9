#include "core/project/task_edits.h"

#include "core/formats/input/input_file.h"
#include "core/project/transfer/batch_writer.h"
#include "core/store/blobs.h"
#include "core/store/tasks.h"

#include <QFileInfo>

namespace rubricator {

Result<Id<Task>> createTask(Project &project)
{
    return project.apply({Tr::tr("New task")}, [](Store &store) {
        const Task task{.id = newId<Task>(), .conversation = {{"user"}}, .created = timestamp()};
        store.put(task);
        return task.id;
    });
}

Result<Id<Response>> createResponse(Project &project, Id<Task> task)
{
    return project.apply({Tr::tr("New response")}, [&](Store &store) {
        const QString source = Tr::tr("Source %1").arg(summariseTask(store, task).responses + 1);
        const Response response{.id = newId<Response>(), .task = task, .source = source, .created = timestamp()};
        store.put(response);
        return response.id;
    });
}

Result<> setNeverSend(Project &project, const std::vector<Id<Task>> &tasks, bool never)
{
    return modify<Task>(project, {never ? Tr::tr("Never send to a model") : Tr::tr("Allow sending to a model")}, tasks,
                        [never](Task &task) { task.neverSend = never; });
}

PreparedFiles prepareImages(const QStringList &paths)
{
    PreparedFiles images;
    for (const QString &path : paths) {
        const QString name = QFileInfo(path).fileName();
        const auto image = attempt([&] { return prepareAttachment(name, readWholeFile(path)); });
        if (!image || !image->first.picture)
            throw inFile(name,
                         image ? Error(Tr::tr("It is not a PNG, JPEG, WebP, TIFF or BMP image.")) : image.error());
        images.push_back(*image);
    }
    return images;
}

Result<> addTaskImages(Project &project, Id<Task> task, const PreparedFiles &images)
{
    return project.apply({Tr::tr("Add images")}, [&](Store &store) {
        Task changed = store.get(task);
        for (const auto &[image, bytes] : images) {
            putBlob(store, image.hash, bytes);
            changed.images.push_back(image);
        }
        store.put(changed);
    });
}

void retag(QStringList &tags, const QStringList &added, const QStringList &removed)
{
    tags.removeIf([&](const QString &tag) { return removed.contains(tag); });
    (tags += added).removeDuplicates();
}

} // namespace rubricator
