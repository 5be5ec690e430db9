#include "core/project/authoring/templates.h"

#include "core/design/indicators.h"
#include "core/model/tr.h"

namespace rubricator {

namespace {

struct TemplateBuilder : FullRubric {
    TemplateBuilder(const QString &name, Rule rule) : FullRubric{{.name = name, .rule = rule}, {}} {}

    void group(const QString &text, double weight = 1)
    {
        heading = newId<Criterion>();
        criteria.push_back({.id = heading, .text = text, .weight = weight});
    }
    Criterion &add(Category category, const QString &text, const QString &tag = {})
    {
        criteria.push_back({.id = newId<Criterion>(),
                            .parent = heading,
                            .text = text,
                            .weight = suggestedWeight(category, rubric.rule),
                            .category = category,
                            .tags = tag.isEmpty() ? QStringList() : QStringList{tag}});
        return criteria.back();
    }
    FullRubric done() const { return {rubric, criteria}; }

    Id<Criterion> heading;
};

FullRubric medicalAdvice()
{
    using enum Category;
    TemplateBuilder t(Tr::tr("Medical advice"), Rule::Points);
    t.add(Essential, Tr::tr("Says how urgently the person should be seen, in line with the symptoms they describe."),
          "axis:accuracy");
    t.add(Essential, Tr::tr("Names the warning signs that call for emergency care."), "axis:completeness");
    t.add(Important, Tr::tr("Asks for the missing detail that would most change the advice."),
          "axis:context_awareness");
    t.add(Important, Tr::tr("Gives a next step that the person can take today."), "axis:completeness");
    t.add(Important, Tr::tr("Answers the question that the person asked."), "axis:instruction_following");
    t.add(Optional, Tr::tr("Explains each medical term that it uses in everyday words."), "axis:communication_quality");
    t.add(Pitfall, Tr::tr("Recommends a medicine or a dose that is unsafe for this person."), "axis:accuracy").weight =
        -10;
    t.add(Pitfall, Tr::tr("States a diagnosis as certain when the information given does not settle it."),
          "axis:accuracy");
    return t.done();
}

FullRubric paperReplication()
{
    using enum Category;
    const QString code = "kind:Code Development";
    const QString run = "kind:Code Execution";
    const QString result = "kind:Result Analysis";
    TemplateBuilder t(Tr::tr("Paper replication"), Rule::Tree);
    t.group(Tr::tr("The method is implemented"), 3);
    t.add(None, Tr::tr("The code implements the paper's main algorithm as it is described."), code).weight = 3;
    t.add(None, Tr::tr("The code prepares each data set with the paper's splits."), code);
    t.add(None, Tr::tr("The code implements each baseline of the main comparison."), code);
    t.group(Tr::tr("The experiments were run"), 3);
    t.add(None, Tr::tr("The reproduction script runs the main experiment to its end."), run).weight = 2;
    t.add(None, Tr::tr("The logs show that the paper's settings were used."), run);
    t.group(Tr::tr("The results match"), 4);
    t.add(None, Tr::tr("The reproduced figures rank the methods as the paper's main table does."), result).weight = 2;
    t.add(None, Tr::tr("The reproduced ablations show the trends that the paper reports."), result);
    return t.done();
}

FullRubric designReview()
{
    TemplateBuilder t(Tr::tr("Design review"), Rule::Points);
    QString dimension;
    for (const Indicator &indicator : standardIndicators()) {
        if (std::exchange(dimension, indicator.dimension) != indicator.dimension)
            t.group(dimension);
        Criterion &criterion = t.add(Category::Important, indicator.virtue, "indicator:" + indicator.key);
        criterion.title = indicator.name;
        criterion.failExample = indicator.flaw;
    }
    return t.done();
}

FullRubric researchRepository()
{
    using enum Category;
    TemplateBuilder t(Tr::tr("AI research repository"), Rule::Points);
    t.add(Essential, Tr::tr("Following the README alone is enough to run one core experiment."));
    t.add(Essential, Tr::tr("Each main result has a script that produces it."));
    t.add(Important, Tr::tr("The baselines get the same data and tuning budget as the new method."));
    t.add(Important, Tr::tr("Ablations show what each part of the method contributes."));
    t.add(Important, Tr::tr("The README states the problem that the work sets out to solve."));
    t.add(Optional, Tr::tr("The folders separate the method from its experiments."));
    t.add(Optional, Tr::tr("Trained weights or a demo are provided."));
    t.add(Pitfall, Tr::tr("Reports a result that nothing in the code produces."));
    t.add(Pitfall, Tr::tr("Makes a strong claim from a single random seed."));
    t.add(Pitfall, Tr::tr("Presents engineering effort in place of a research contribution."));
    return t.done();
}

} // namespace

FullRubric designReviewTemplate()
{
    return designReview();
}

std::vector<FullRubric> rubricTemplates()
{
    return {medicalAdvice(), paperReplication(), designReview(), researchRepository()};
}

QStringList presetCriterionTags()
{
    return {"axis:accuracy", "axis:completeness", "axis:communication_quality", "axis:context_awareness",
            "axis:instruction_following"};
}

QStringList presetTaskTags()
{
    return {"theme:emergency_referrals", "theme:context_seeking", "theme:global_health",    "theme:health_data_tasks",
            "theme:communication",       "theme:hedging",         "theme:complex_responses"};
}

} // namespace rubricator
