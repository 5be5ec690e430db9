#include "core/store/safety/erasure.h"

#include "core/model/task.h"
#include "core/model/text.h"
#include "core/model/verdict.h"
#include "core/store/change_log.h"
#include "core/store/history.h"
#include "core/store/safety/soundness.h"
#include "core/store/search.h"
#include "core/store/table.h"

#include <QJsonValue>
#include <QRegularExpression>
#include <QRegularExpressionMatch>

namespace rubricator {

namespace {

struct TextsOfTask {
    QString entity;
    QString where; ///< %1 is the task's id.
    QStringList fields;
};

const std::vector<TextsOfTask> &textsOfTasks()
{
    static const std::vector<TextsOfTask> all = [] {
        const QString responses = "(SELECT id FROM response WHERE task = %1)";
        const QString rubrics = "(SELECT id FROM rubric WHERE task = %1)";
        return std::vector<TextsOfTask>{
            {"task", "id = %1", {"external_id", "title", "conversation", "images", "reference", "tags", "extra"}},
            {"response", "task = %1", {"source", "text", "files", "tags", "extra"}},
            {"rubric", "task = %1", {"name", "extra"}},
            {"criterion",
             "rubric IN " + rubrics,
             {"title", "text", "guidance", "pass_example", "fail_example", "levels", "tags", "extra"}},
            {"revision", "rubric IN " + rubrics, {"note", "state"}},
            {"review", "rubric IN " + rubrics, {"proposals"}},
            {"comment", "rubric IN " + rubrics, {"text"}},
            {"verdict", "response IN " + responses, {"explanation", "extra"}},
            {"adjudication", "response IN " + responses, {"reason"}},
            {"job_item",
             "reply || error <> '' AND (subject = %1 OR subject IN " + responses + " OR subject IN " + rubrics + u')',
             {"error", "reply"}}};
    }();
    return all;
}

QRegularExpression anyOf(const QStringList &phrases)
{
    const QString anyApostrophe = u'[' + QString::fromUcs4(apostrophes.data(), apostrophes.size()) + u']';
    QStringList forms;
    for (const QString &phrase : phrases)
        forms += encodingsOfAccents(phrase.simplified());
    std::ranges::sort(forms, std::greater(), &QString::size);
    QStringList patterns;
    for (const QString &form : std::as_const(forms)) {
        QString &pattern = patterns.emplace_back();
        for (const char32_t letter : form.toUcs4())
            pattern += letter == U' ' ? QString("\\s+")
                       : std::ranges::count(apostrophes, letter) > 0
                           ? anyApostrophe
                           : QRegularExpression::escape(QStringView(QChar::fromUcs4(letter)));
    }
    // What stands in for erased words is never itself taken for them.
    return QRegularExpression(QRegularExpression::escape(Tr::tr("[erased]")) + "(*SKIP)(*FAIL)|" + patterns.join(u'|'),
                              QRegularExpression::CaseInsensitiveOption |
                                  QRegularExpression::UseUnicodePropertiesOption);
}

class Eraser
{
public:
    Eraser(Store &store, const QStringList &phrases)
        : m_store(store), m_database(store.database()), m_phrases(anyOf(phrases))
    {
        for (const QString &phrase : phrases)
            m_unseen.insert(phrase, anyOf({phrase}));
    }

    void eraseIn(Id<Task> task, bool whole)
    {
        for (const auto &[entity, where, fields] : textsOfTasks()) {
            for (const Id<Task> row :
                 selectIds<Task>(m_database, "SELECT id FROM " + entity + " WHERE " + where.arg(task.value)))
                eraseInRow(tableNamed(entity), row.value, fields, whole);
        }
        if (whole && m_store.find(task))
            m_store.remove(task);
        eraseInNameOfImport(task, whole);
    }

    void dropUnusedFiles()
    {
        if (m_files.isEmpty())
            return;
        for (const QString &text : m_database.strings(
                 usedBlobsSql("main") +
                 " UNION SELECT new FROM change WHERE field IN ('images', 'files', 'image', 'elements')"))
            m_files -= hashesIn(text);
        for (const QString &hash : std::as_const(m_files))
            m_database.run("DELETE FROM blob WHERE hash = ?", {hash});
    }

    qint64 changedFields() const { return m_changedFields; }
    QStringList unseenPhrases() const { return m_unseen.keys(); }

private:
    /// A file may be named after the patient, and the activity log quotes that name.
    void eraseInNameOfImport(Id<Task> task, bool whole)
    {
        const QString imports =
            QString("SELECT batch FROM task WHERE id = %1 UNION SELECT batch FROM response WHERE task = %1")
                .arg(task.value);
        for (const Id<Batch> batch :
             selectIds<Batch>(m_database, "SELECT id FROM batch WHERE id IN (" + imports + u')')) {
            if (whole &&
                m_database
                    .value(
                        "SELECT 1 FROM live_task WHERE batch = ? UNION ALL SELECT 1 FROM live_response WHERE batch = ? LIMIT 1",
                        {batch.value, batch.value})
                    .toBool())
                continue;
            const auto name = [&] {
                return m_database.value("SELECT name FROM batch WHERE id = ?", {batch.value}).toString();
            };
            const QString before = name();
            eraseInRow(tableNamed("batch"), batch.value, {"name"}, whole);
            if (name() != before)
                m_database.run("UPDATE edit SET label = replace(label, ?, ?) WHERE instr(label, ?)",
                               {before, name().isEmpty() ? Tr::tr("[erased]") : name(), before});
        }
    }

    static QSet<QString> hashesIn(const QString &text)
    {
        static const QRegularExpression hash("[0-9a-f]{64}");
        QSet<QString> found;
        for (const QRegularExpressionMatch &match : hash.globalMatch(text))
            found.insert(match.captured());
        return found;
    }

    QJsonValue censored(const QJsonValue &json, bool imported)
    {
        static const QStringList notText{"role",   "hash",     "id",     "rubric",    "parent",
                                         "origin", "task",     "author", "criterion", "category",
                                         "rule",   "position", "check",  "wording",   "created"};
        const QString text = json.isDouble() && imported ? formatNumber(json.toDouble()) : json.toString();
        if (text.contains(m_phrases)) {
            m_unseen.removeIf([&](const auto &phrase) { return text.contains(phrase.value()); });
            return QString(text).replace(m_phrases, Tr::tr("[erased]"));
        }
        if (json.isArray()) {
            QJsonArray items;
            for (const auto &item : json.toArray())
                items.append(censored(item, imported));
            return items;
        }
        if (!json.isObject())
            return json;
        QJsonObject members = json.toObject();
        for (auto member = members.begin(); member != members.end(); ++member) {
            if (imported || !notText.contains(member.key()))
                *member = censored(*member, imported || member.key() == u"extra");
        }
        return members;
    }

    QString cleaned(const Table &table, const QString &field, const QString &text, bool whole)
    {
        if (!table.jsonColumns.contains(field))
            return whole ? QString() : censored(text, false).toString();
        if (whole)
            return text.startsWith(u'[') ? QString("[]") : QString("{}");
        const QJsonValue before = parseJson(text.toUtf8());
        const QJsonValue after = censored(before, field == u"extra");
        return after == before ? text : QString::fromUtf8(jsonBytes(after));
    }

    void eraseInRow(const Table &table, qint64 id, const QStringList &fields, bool wholeTask)
    {
        const QVariantList before = m_store.readRow(table, id).value();
        const bool whole = wholeTask || before[Table::deletedColumn].toBool();
        for (const QString &field : fields) {
            const QString text = before[table.columns.indexOf(field)].toString();
            if (field == u"images" || field == u"files")
                m_files += hashesIn(
                    text +
                    m_database.strings("SELECT old || ' ' || new FROM change WHERE row = ? AND field = ?", {id, field})
                        .join(u' '));
            // As a logged change it outweighs the old text in any copy that this one is merged with.
            if (const QString clean = cleaned(table, field, text, whole); clean != text) {
                m_store.settle(table, id, field, clean);
                ++m_changedFields;
            }
            const std::vector<Head> heads = headsOf(m_database, id, field);
            m_database.run("UPDATE change SET old = NULL, new = NULL WHERE row = ? AND field = ?", {id, field});
            for (const Head &head : heads) {
                const QString clean = cleaned(table, field, head.value.toString(), whole);
                m_database.run("UPDATE change SET old = ?, new = ? WHERE row = ? AND field = ? AND id = ?",
                               {clean, clean, id, field, head.id});
            }
        }
        if (const qsizetype digest = table.columns.indexOf("digest"); digest >= 0 && !whole) {
            const Digest earlier = before[digest].toLongLong();
            if (const Digest later = m_store.readRow(table, id)->at(digest).toLongLong(); later != earlier)
                m_store.put(Equivalence::of(earlier, later));
        }
    }

    Store &m_store;
    Database &m_database;
    QRegularExpression m_phrases;
    QMap<QString, QRegularExpression> m_unseen;
    QSet<QString> m_files;
    qint64 m_changedFields = 0;
};

QStringList placesHolding(Store &store, const QString &phrase)
{
    Database &database = store.database();
    const QString sought = phrase.simplified();
    QStringList places;
    const auto note = [&](const Row &row) {
        const auto entity = column<QString>(row, 0);
        const auto id = column<qint64>(row, 1);
        const QString words = excerpt(wordsOfRow(store, entity, id), 50);
        places.append(entity == u"task" && !store.find(Id<Task>{id}) ? Tr::tr("a deleted task")
                      : words.isEmpty()                              ? Tr::tr("the project's settings or jobs")
                                                                     : Tr::tr("“%1”").arg(words));
    };
    for (const Table *table : allTables()) {
        QStringList conditions;
        QVariantList patterns{table->name};
        for (const QString &name : table->columns) {
            conditions.append(QString("typeof(%1) = 'text' AND holds(%1, ?)").arg(name));
            patterns.append(table->jsonColumns.contains(name) ? asInJson(sought) : sought);
        }
        database.each(QString("SELECT ?, id FROM %1 WHERE %2 LIMIT 5").arg(table->name, conditions.join(" OR ")),
                      patterns, note);
    }
    database.each(
        "SELECT entity, row FROM change WHERE typeof(new) = 'text' AND (holds(old, ?1) OR holds(new, ?1)) LIMIT 5",
        {sought}, note);
    if (database.value("SELECT 1 FROM blob WHERE holds(bytes, ?) LIMIT 1", {phrase}).toBool())
        places.append(Tr::tr("an attached file"));
    if (database.value("SELECT 1 FROM edit WHERE holds(label, ?) LIMIT 1", {sought}).toBool())
        places.append(Tr::tr("the activity log"));
    return places;
}

} // namespace

void checkErasure(const Erasure &erasure)
{
    if (erasure.tasks.empty() && !erasure.deletedTasks)
        throw Error(Tr::tr("No task is chosen."), Error::Usage);
    for (const QString &phrase : erasure.phrases) {
        if (const QString words = phrase.trimmed();
            words.size() < (words.contains(QRegularExpression("\\p{Han}")) ? 2 : 3))
            throw Error(
                Tr::tr("“%1” is too short to erase safely. Give at least three letters, or two Chinese characters.")
                    .arg(phrase),
                Error::Usage);
    }
}

Erased eraseText(Store &store, const Erasure &erasure)
{
    checkErasure(erasure);
    Database &database = store.database();
    database.run("PRAGMA secure_delete = ON");
    Eraser eraser(store, erasure.phrases);
    Erased erased{erasure.tasks};
    for (const Id<Task> task : erasure.tasks)
        eraser.eraseIn(task, erasure.phrases.isEmpty());
    if (erasure.deletedTasks) {
        for (const Id<Task> task : selectIds<Task>(
                 database, "SELECT id FROM task WHERE batch NOT IN pending_batch EXCEPT SELECT id FROM live_task")) {
            eraser.eraseIn(task, true);
            erased.tasks.push_back(task);
        }
    }
    eraser.dropUnusedFiles();
    database.run("DELETE FROM cached_answer"); // an answer cannot be traced to its task
    store.touch(tableNamed("task"));
    erased.fields = eraser.changedFields();
    erased.notFound = eraser.unseenPhrases();
    erased.hasAttachments =
        database
            .value(
                "SELECT 1 FROM live_task t WHERE id IN (SELECT value FROM json_each(?)) AND (images <> '[]' OR EXISTS (SELECT 1 FROM live_response WHERE task = t.id AND files <> '[]'))",
                {idList(erasure.tasks)})
            .toBool();
    for (const QString &phrase : erasure.phrases)
        (erased.stillIn += placesHolding(store, phrase)).removeDuplicates();
    return erased;
}

void purgeFreePages(const QString &path)
{
    Database database(path);
    database.run("VACUUM");
    if (database.value("PRAGMA wal_checkpoint(TRUNCATE)").toBool())
        throw Error(
            Tr::tr(
                "The text is erased, but traces stay in the file while another program reads it. Close that, and erase again."),
            Error::Busy);
}

std::vector<Backup> backupsHolding(const std::vector<Id<Task>> &tasks)
{
    std::vector<Backup> backups = findBackups();
    std::erase_if(backups, [&](const Backup &backup) {
        return !attempt([&] {
                    return Database(backup.path)
                        .value("SELECT 1 FROM task WHERE id IN (SELECT value FROM json_each(?)) LIMIT 1",
                               {idList(tasks)})
                        .toBool();
                }).value_or(false);
    });
    return backups;
}

} // namespace rubricator
