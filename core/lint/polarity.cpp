#include "core/lint/polarity.h"

#include <QRegularExpression>

namespace rubricator {

bool readsAsAvoidance(const Criterion &criterion)
{
    // "Does not mention…" describes an omission, which is a fault; "does not confuse…" describes avoiding one.
    static const QRegularExpression avoidance(
        QStringLiteral(
            R"(^\W*(?:(?:the )?(?:response|answer|model|solution|explanation) )?)"
            R"((?:(?:must |should )?(?:avoids?|refrains?)\b(?! (?:mention|answer|address|giv|provid|discuss))|(?:must|should) not\b|)"
            R"(does not (?:incorrectly|mistakenly|erroneously|wrongly|falsely|confuse|omit|overlook|misinterpret|ignore|neglect)\b))"
            R"(|^(?:回答|回复)?(?:应当?|必须)?(?:避免|不得|不应))"),
        QRegularExpression::CaseInsensitiveOption);
    return criterion.weight < 0 && avoidance.match(criterion.text).hasMatch();
}

} // namespace rubricator
