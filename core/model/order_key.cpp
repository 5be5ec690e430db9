#include "core/model/order_key.h"

namespace rubricator {

namespace {

// A key is the digits of a base-36 fraction. It never ends in 0, so there is always room below it.
constexpr int keyBase = 36;

int digitAt(const QString &key, qsizetype index, int fallback)
{
    return index < key.size() ? key.mid(index, 1).toInt(nullptr, keyBase) : fallback;
}

} // namespace

QString orderKeyBetween(const QString &before, const QString &after)
{
    bool bounded = !after.isEmpty() && before < after;
    QString key;
    for (qsizetype i = 0;; ++i) {
        const int low = digitAt(before, i, 0);
        const int high = bounded ? digitAt(after, i, keyBase) : keyBase;
        if (high - low > 1) {
            // Lists mostly grow at the end, where a small step keeps the keys short.
            const bool appending = after.isEmpty() && !before.isEmpty();
            return key + QString::number(appending ? low + 1 : (low + high) / 2, keyBase);
        }
        key += QString::number(low, keyBase);
        bounded = bounded && low == high;
    }
}

QString orderKeyAt(qsizetype index)
{
    return QString::number(index, keyBase).rightJustified(4, u'0') + u'i';
}

} // namespace rubricator
