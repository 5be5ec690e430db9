#include "core/project/task_edits.h"

#include "core/formats/input/input_file.h"
#include "core/project/transfer/import_writer.h"
#include "core/store/blobs.h"
#include "core/store/tasks.h"

#include <QFileInfo>

namespace rubricator {

namespace {

template <class T> void changeEach(Store &store, const std::vector<Id<T>> &ids, const std::function<void(T &)> &change)
{
    for (const Id<T> id : ids) {
        T value = store.get(id);
        change(value);
        store.put(value);
    }
}

/// Another writer may have shortened the conversation since it was shown.
std::vector<Message>::iterator turnAt(Task &task, size_t turn)
{
    if (turn >= task.conversation.size())
        throw Error(Tr::tr("That item has been deleted."), Error::NotFound);
    return task.conversation.begin() + qsizetype(turn);
}

} // namespace

Id<Task> CreateTask::operator()(Store &store) const
{
    const Task task{.id = newId<Task>(), .conversation = {{"user"}}, .created = timestamp()};
    store.put(task);
    return task.id;
}

Step SetTaskText::step() const
{
    return {
        Tr::tr("Edit: %1").arg(std::array{Tr::tr("Title"), Tr::tr("Task tags"), Tr::tr("Reference answer")}.at(part))};
}

void SetTaskText::operator()(Store &store) const
{
    changeEach<Task>(store, {task}, [&](Task &changed) {
        switch (part) {
        case Title: changed.title = text.trimmed(); break;
        case Tags: changed.tags = splitTags(text); break;
        case Reference: changed.reference = text; break;
        }
    });
}

void AddTurn::operator()(Store &store) const
{
    changeEach<Task>(store, {task}, [&](Task &changed) {
        const bool answer = !changed.conversation.empty() && changed.conversation.back().role == u"user";
        changed.conversation.push_back({answer ? QString("assistant") : QString("user")});
    });
}

void SetTurnText::operator()(Store &store) const
{
    changeEach<Task>(store, {task}, [&](Task &changed) {
        changed.conversation.resize(std::max(changed.conversation.size(), turn + 1), {"user"});
        changed.conversation[turn].content = text;
    });
}

void SetSpeaker::operator()(Store &store) const
{
    changeEach<Task>(store, {task}, [&](Task &changed) { turnAt(changed, turn)->role = role; });
}

void RemoveTurn::operator()(Store &store) const
{
    changeEach<Task>(store, {task}, [&](Task &changed) { changed.conversation.erase(turnAt(changed, turn)); });
}

PreparedFiles ReadImages::operator()(Store &, Progress &progress) const
{
    PreparedFiles images;
    for (const QString &path : paths) {
        progress.throwIfCancelled();
        const QString name = QFileInfo(path).fileName();
        const auto image = attempt([&] { return prepareAttachment(name, readWholeFile(path)); });
        if (!image || !image->first.picture)
            throw inFile(name,
                         image ? Error(Tr::tr("It is not a PNG, JPEG, WebP, TIFF or BMP image.")) : image.error());
        images.push_back(*image);
    }
    return images;
}

void AddTaskImages::operator()(Store &store) const
{
    changeEach<Task>(store, {task}, [&](Task &changed) {
        for (const auto &[image, bytes] : images) {
            putBlob(store, image.hash, bytes);
            changed.images.push_back(image);
        }
    });
}

void RemoveTaskImage::operator()(Store &store) const
{
    changeEach<Task>(store, {task}, [&](Task &changed) { std::erase(changed.images, image); });
}

void TagTasks::operator()(Store &store) const
{
    changeEach<Task>(store, tasks, [&](Task &changed) { retag(changed.tags, added, removed); });
}

void ArchiveTasks::operator()(Store &store) const
{
    changeEach<Task>(store, tasks, [&](Task &changed) { changed.archived = archived; });
}

MarkedTasks SetNeverSend::operator()(Store &store) const
{
    changeEach<Task>(store, tasks, [&](Task &changed) { changed.neverSend = never; });
    return {int(tasks.size())};
}

void DeleteTasks::operator()(Store &store) const
{
    for (const Id<Task> task : tasks)
        store.remove(task);
}

Id<Response> CreateResponse::operator()(Store &store) const
{
    const QString source = Tr::tr("Source %1").arg(summariseTask(store, task).responses + 1);
    const Response response{.id = newId<Response>(), .task = task, .source = source, .created = timestamp()};
    store.put(response);
    return response.id;
}

Step SetResponseText::step() const
{
    return {Tr::tr("Edit: %1").arg(std::array{Tr::tr("Source"), Tr::tr("Response tags"), Tr::tr("Response")}.at(part))};
}

void SetResponseText::operator()(Store &store) const
{
    changeEach<Response>(store, {response}, [&](Response &changed) {
        if (part == Text)
            changed.text = text;
        else if (part == Tags)
            changed.tags = splitTags(text);
        else if (!text.trimmed().isEmpty())
            changed.source = text.trimmed();
    });
}

void TagResponses::operator()(Store &store) const
{
    changeEach<Response>(store, responses, [&](Response &changed) { retag(changed.tags, added, removed); });
}

void ArchiveResponses::operator()(Store &store) const
{
    changeEach<Response>(store, responses, [&](Response &changed) { changed.archived = archived; });
}

void DeleteResponses::operator()(Store &store) const
{
    for (const Id<Response> response : responses)
        store.remove(response);
}

void retag(QStringList &tags, const QStringList &added, const QStringList &removed)
{
    tags.removeIf([&](const QString &tag) { return removed.contains(tag); });
    (tags += added).removeDuplicates();
}

} // namespace rubricator
