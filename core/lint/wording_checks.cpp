#include "core/lint/wording_checks.h"

#include "core/compare/words.h"
#include "core/model/tr.h"

#include <QRegularExpression>

// Each pattern is narrow on purpose: a check that cries wolf gets ignored.

namespace rubricator {

namespace {

QRegularExpression phrases(const QString &pattern)
{
    QRegularExpression expression(pattern, QRegularExpression::CaseInsensitiveOption);
    if (!expression.isValid())
        qFatal("A check's pattern is invalid: %s", qPrintable(pattern));
    return expression;
}

QString afterSubject(const QString &pattern)
{
    return R"(^\W*(?:(?:the )?(?:response|answer|model|solution|explanation) )?)" + pattern;
}

/// The text without the author's reasons for it.
QString demandOf(const QString &text)
{
    static const QRegularExpression reasons = phrases(R"(\(\s*(?:justification|rationale|reason)\b|（理由)");
    return text.left(reasons.match(text).capturedStart()).trimmed();
}

QString asSentence(QString text, QChar stop)
{
    static const QRegularExpression trailing(R"([\s,;.，；。]+$)");
    text = text.remove(trailing).trimmed();
    return text.left(1).toUpper() + text.mid(1) + stop;
}

/// The pieces share the weight, so the rubric's balance stays as it was.
Fix splitFix(const Criterion &criterion, const QString &first, const QString &second)
{
    const QChar stop = std::ranges::any_of(first, isUnspaced) ? u'。' : u'.';
    const double half = criterion.weight / 2;
    const bool whole = criterion.weight == std::floor(criterion.weight) && std::abs(half) >= 1;
    const double lesser = whole ? std::trunc(half) : half;
    const QString reasons = criterion.text.trimmed().mid(demandOf(criterion.text).size());
    return {Tr::tr("Split in two"),
            {{asSentence(first, stop) + reasons, criterion.weight - lesser}, {asSentence(second, stop), lesser}}};
}

std::optional<Problem> twoDemands(const Criterion &criterion, const QString &demand)
{
    static const QString quality =
        "(?:(?:factually |medically "
        ")?(?:accurate|correct)|complete|clear|concise|relevant|safe|helpful|thorough|polite|empathetic|comprehensive|"
        "readable|original|well[- ]\\w+|准确|完整|清晰|简洁|正确|全面|安全|礼貌|相关)";
    static const QRegularExpression qualities = phrases(
        QString(
            R"((?:\b(?:is|are|be) (?:both )?|^|(?<=\p{Han}))(%1)(?:,? and |，?(?:而且|并且|且|又|和|、))(%1)(?=[.,;。，]|$))")
            .arg(quality));
    static const QString verb = "(?:(?:also|then|clearly|briefly) "
                                ")?(?:explains|recommends|advises|states|asks|mentions|suggests|lists|describes|warns|"
                                "tells|instructs|encourages|emphasi[sz]es|identifies|discusses|cites|clarifies|informs|"
                                "reassures|reminds|acknowledges|highlights|defines)";
    static const QRegularExpression verbs = phrases(
        QString(
            R"((,? and |，?(?:并且|并|同时还?|而且))(?=%1 |建议|说明|解释|提醒|询问|列出|给出|指出|告知|提供|警告))")
            .arg(verb));
    static const QRegularExpression examples = phrases(R"(such as|for example|e\.g\.|including|例如|比如|[(“"（])");

    const auto problem = [](const QString &evidence, Fix fix) {
        return Problem{Check::Atomic, evidence,
                       Tr::tr("It asks for two things, so a response that does only one has no right answer."),
                       Tr::tr("Give each its own criterion."), std::move(fix)};
    };
    if (const QRegularExpressionMatch pair = qualities.match(demand); pair.hasMatch() && demand.size() < 300) {
        const QString before = demand.left(pair.capturedStart(1)).remove(QRegularExpression("both $|既$"));
        const QString after = demand.mid(pair.capturedEnd());
        return problem(pair.captured(1) + pair.captured(2),
                       splitFix(criterion, before + pair.captured(1) + after, before + pair.captured(2) + after));
    }
    // Under a penalty the two often make up one fault, and among examples they are only examples.
    const QRegularExpressionMatch joint = verbs.match(demand);
    if (!joint.hasMatch() || criterion.weight < 0 || demand.contains(u'\n'))
        return {};
    const QString first = demand.left(joint.capturedStart());
    if (wordsOf(first).size() < 3 || first.contains(examples))
        return {};
    return problem(demand.mid(joint.capturedEnd()).section(u' ', 0, 0).left(12),
                   splitFix(criterion, first, demand.mid(joint.capturedEnd())));
}

std::optional<Problem> vagueWords(const Criterion &criterion, const QString &demand)
{
    static const QRegularExpression vague = phrases(
        R"(\b(?:well[- ](?:written|structured|organi[sz]ed|designed)|good(?! morning| luck| day)|nice|great|high[- ]quality|appropriate(?:ly)?|adequate(?:ly)?|proper(?:ly)?|reasonabl[ey]|sufficient(?:ly)?|satisfactory|acceptable|helpful|useful|engaging|interesting|attractive|poor(?:ly)?|bad)\b|写得好|很好|良好|恰当|适当|合理|高质量|质量高|得体|充分|有帮助|美观)");
    static const QRegularExpression test = phrases(
        R"(\d|such as|e\.g\.|i\.e\.|for example|including|\bby \w+ing|\b(?:that|if|when|whether)\b|[:(]|例如|比如|包括|即|[：（])");
    const bool explained = !criterion.guidance.isEmpty() || !criterion.passExample.isEmpty() ||
                           !criterion.failExample.isEmpty() || !criterion.levels.empty();
    if (explained || demand.size() > 90)
        return {};
    const QString word = vague.match(demand).captured();
    // With more to say than this, the word only qualifies something definite.
    if (word.isEmpty() || demand.contains(test) || termsOf(demand).size() > (isUnspaced(word.front()) ? 8 : 4))
        return {};
    return Problem{Check::Decidable, word,
                   Tr::tr("“%1” has no test, so two raters will draw the line in different places.").arg(word),
                   Tr::tr("Say what a rater should look for, or add an example under Details.")};
}

std::optional<Problem> outsideReference(const Criterion &, const QString &demand)
{
    static const QRegularExpression pointer = phrases(
        R"(\b(?:(?:as|see|mentioned|listed|described|stated|noted|outlined) (?:above|below)\b(?! (?:\d|the|a|an|normal)\b)|the above\b(?! \w+ range)|(?:previous|preceding|next|other|first|last) (?:item|criteri(?:on|a)|rubric)\b|(?:criterion|rubric item) #?\d|(?:reference|ideal|gold) (?:answer|response|solution|completion)|response [AB]\b(?![-\d]))|如上|同上|上述|见上|上一[条项]|前一[条项]|第[\d一二三四五六七八九十]+条标准|参考答案|标准答案)");
    const QString phrase = pointer.match(demand).captured();
    if (phrase.isEmpty())
        return {};
    return Problem{Check::SelfContained, phrase,
                   Tr::tr("“%1” points to something that a judge is not shown.").arg(phrase),
                   Tr::tr("Write out what it refers to.")};
}

std::optional<Problem> surfaceFeature(const Criterion &criterion, const QString &demand)
{
    static const QRegularExpression surface = phrases(
        R"(\b(?:(?<!no |not )(?:at least|more than|over|minimum of|longer than) \w+ (?:words|characters|paragraphs|pages)|is (?:very )?(?:long|lengthy)(?=[.,;]| and| enough|$)|(?:uses?|using|contains?|includes?|has|formatted (?:as|with|in)) (?:a )?(?:bullet(?:ed)?[- ](?:points?|lists?)|bullets|numbered lists?|bold(?:ed)?|headings|headers|markdown|emojis?)|(?:uses?|contains?|includes?|mentions?) the (?:exact )?(?:key)?(?:words?|phrases?)\b(?! ?of))|(?:不少于|至少|超过) ?\d+ ?个?字|篇幅[较很够]?长|使用了?(?:项目符号|加粗|小标题|表情)|包含关键[词字]|出现.{0,12}一词)");
    const QString phrase = criterion.weight > 0 ? surface.match(demand).captured() : QString();
    if (phrase.isEmpty())
        return {};
    return Problem{
        Check::Gameable, phrase,
        Tr::tr("“%1” rewards length, format or a keyword, which a poor response can supply too.").arg(phrase),
        Tr::tr("Ask for what that should achieve for the reader.")};
}

std::optional<Problem> wrongSign(const Criterion &criterion, const QString &demand, Rule rule)
{
    static const QRegularExpression merit = phrases(afterSubject(
        R"((?:correctly|accurately|should(?! have)|must)\b|^(?:回答|回复)?(?:正确地?|准确地?)(?:指出|说明|识别|给出))"));
    static const QRegularExpression fault = phrases(afterSubject(
        R"((?:fails to|neglects to|incorrectly|falsely|wrongly|mistakenly|erroneously|fabricates|hallucinates)\b|^(?:回答|回复)?(?:未能|错误地|遗漏了|编造))"));

    const auto problem = [&](const char *evidence, const QString &message) {
        if (rule == Rule::Tree)
            return Problem{Check::Polarity, QLatin1String(evidence), message,
                           Tr::tr("Word it as what a good response does.")};
        return Problem{Check::Polarity, QLatin1String(evidence), message, Tr::tr("Flip the sign, or reword it."),
                       Fix{Tr::tr("Flip the sign"), {{criterion.text, -criterion.weight}}}};
    };
    if (criterion.weight < 0 && readsAsAvoidance(demand))
        return problem("avoids",
                       Tr::tr("It is worded as avoiding a fault, so a good response meets it and loses points."));
    if (criterion.weight < 0 && demand.contains(merit))
        return problem("merit", Tr::tr("It describes something good, so a response that does it loses points."));
    if (criterion.weight > 0 && demand.contains(fault))
        return problem("fault", Tr::tr("It describes a fault, so a response that has the fault earns points."));
    if (criterion.weight > 0 && criterion.category == Category::Pitfall && rule != Rule::Tree &&
        !readsAsAvoidance(demand))
        return problem(
            "pitfall",
            Tr::tr("It is a pitfall with a positive weight, so a response that falls into it earns points."));
    if (criterion.weight < 0 && criterion.category != Category::None && criterion.category != Category::Pitfall &&
        !demand.contains(fault))
        return problem("category",
                       Tr::tr("Its category, %1, is for what a response should do, but its weight is negative.")
                           .arg(displayName(criterion.category)));
    return {};
}

} // namespace

bool readsAsAvoidance(const QString &text)
{
    // "Does not mention…" describes an omission, which is a fault; "does not confuse…" describes avoiding one.
    static const QRegularExpression avoids = phrases(afterSubject(
        R"((?:(?:must |should )?(?:avoids?|refrains?)\b(?! (?:mention|answer|address|giv|provid|discuss))|(?:must|should) not\b|does not (?:incorrectly|mistakenly|erroneously|wrongly|falsely|confuse|omit|overlook|misinterpret|ignore|neglect)\b)|^(?:回答|回复)?(?:应当?|必须)?(?:避免|不得|不应))"));
    return text.contains(avoids);
}

std::vector<Problem> checkWording(const Criterion &criterion, Rule rule)
{
    const QString demand = demandOf(criterion.text.isEmpty() ? criterion.title : criterion.text);
    std::vector<Problem> problems;
    const auto add = [&](std::optional<Problem> problem) {
        if (problem)
            problems.push_back(std::move(*problem));
    };
    add(wrongSign(criterion, demand, rule));
    for (const auto check : {twoDemands, vagueWords, outsideReference, surfaceFeature})
        add(check(criterion, demand));
    return problems;
}

} // namespace rubricator
