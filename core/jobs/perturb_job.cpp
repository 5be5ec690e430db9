#include "core/jobs/perturb_job.h"
#include "core/jobs/flaws/flaw_items.h"

#include "core/design/labels.h"
#include "core/design/picture.h"
#include "core/store/blobs.h"
#include "core/store/designs.h"

#include <future>

namespace rubricator {

namespace {

constexpr size_t maxDonors = 3;

class PerturbKind : public JobKind
{
public:
    explicit PerturbKind(const Job &job) : m_options(fromJson<PerturbOptions>(job.options))
    {
        for (const Label &label : standardLabels()) {
            if (m_options.indicator.isEmpty() || m_options.indicator == label.key)
                m_indicators.append(label.key);
        }
        if (m_indicators.isEmpty())
            throw Error(Tr::tr("There is no indicator “%1”.").arg(m_options.indicator), Error::Usage);
    }

    Plan plan(Store &store, const Progress &progress) override
    {
        m_designs = findDesigns(store, {.status = DesignQuery::Layered});
        Plan plan;
        for (size_t i = 0; i < m_designs.size(); ++i) {
            progress.throwIfCancelled();
            for (int number = 0; number < m_options.perDesign; ++number) {
                // The turn runs on from one design to the next, which is what balances a few for each of many.
                const Unit unit{m_designs[i].value, qint64(i) * m_options.perDesign + number, number};
                plan.add(unit, store.find(idOf(unit)).has_value());
            }
        }
        return plan;
    }

    Work prepare(Store &store, const Unit &unit) override
    {
        if (m_sceneOf != unit.subject) {
            m_scene = std::async(std::launch::deferred, readScene(store, {unit.subject}, m_designs)).share();
            m_sceneOf = unit.subject;
        }
        return Computation([scene = m_scene, unit, id = idOf(unit), indicator = indicatorOf(unit), options = m_options,
                            round = unit.repeat / m_indicators.size()] {
            const Scene &source = *scene.get();
            std::vector<const Operator *> operators;
            for (const Operator &each : allOperators()) {
                if (each.indicator == indicator)
                    operators.push_back(&each);
            }
            // Ids differ between projects, so the seed takes the design's name.
            Random random(quint64(Hasher().add(options.seed).add(source.design.name).add(unit.repeat).digest()));
            const Severity severity = options.severity.value_or(Severity(random.below(3)));
            const bool withControl = random.below(4) == 0 || unit.repeat == 0;
            const auto turn = size_t(round + Hasher().add(source.design.name).digest() % 60);
            std::optional<Error> reason;
            for (size_t tried = 0; tried < operators.size() * 3; ++tried) {
                const Recipe recipe{operators[(turn + tried) % operators.size()]->key, severity,
                                    qint64(random.next() >> 33)};
                const Result<Draft> draft = attempt([&] { return perturb(source, recipe); });
                if (draft)
                    return preparePerturbation(*draft, recipe, id, withControl);
                reason = reason.value_or(draft.error());
            }
            throw Error(*reason);
        });
    }

    QString describe(Store &store, const Unit &unit) override
    {
        return Tr::tr("%1 on “%2”")
            .arg(withTexts({.key = indicatorOf(unit)}).name, store.get(Id<Design>{unit.subject}).name);
    }

private:
    QString indicatorOf(const Unit &unit) const { return m_indicators[unit.part % m_indicators.size()]; }
    Id<Perturbation> idOf(const Unit &unit) const
    {
        return Hasher()
            .add(unit.subject)
            .add(m_options.seed)
            .add(unit.repeat)
            .add(indicatorOf(unit))
            .add(m_options.severity ? keyOf(*m_options.severity) : QString())
            .id<Perturbation>();
    }

    PerturbOptions m_options;
    QStringList m_indicators;
    std::vector<Id<Design>> m_designs;
    qint64 m_sceneOf = 0;
    std::shared_future<std::shared_ptr<const Scene>> m_scene; ///< Decoded by the first pool thread that needs it.
};

} // namespace

std::unique_ptr<JobKind> makePerturbKind(const Job &job)
{
    return std::make_unique<PerturbKind>(job);
}

std::function<std::shared_ptr<const Scene>()> readScene(Store &store, Id<Design> design,
                                                        const std::vector<Id<Design>> &layered)
{
    const Design source = store.get(design);
    QHash<QString, QByteArray> layers;
    for (const Element &element : source.elements) {
        if (!element.image.isEmpty())
            layers.insert(element.image, readBlob(store, element.image));
    }
    QByteArrayList donors;
    const std::vector<Id<Design>> reserved = loadTestSplit(store).sources;
    const auto own = size_t(std::ranges::find(layered, design) - layered.begin());
    for (size_t ahead = 1; ahead <= std::min<size_t>(layered.size(), 30) && size_t(donors.size()) < maxDonors;
         ++ahead) {
        const Design other = store.find(layered[(own + ahead) % layered.size()]).value_or(Design());
        if (const Element *graphic = mainGraphic(other);
            graphic && !layers.contains(graphic->image) &&
            std::ranges::count(reserved, other.id) <= std::ranges::count(reserved, design))
            donors.append(readBlob(store, graphic->image));
    }
    return [source, layers, donors] {
        QHash<QString, QImage> decoded;
        for (auto layer = layers.begin(); layer != layers.end(); ++layer)
            decoded.insert(layer.key(), decodePicture(*layer));
        std::vector<QImage> graphics;
        for (const QByteArray &bytes : donors)
            graphics.push_back(decodePicture(bytes));
        return std::make_shared<const Scene>(source, decoded, graphics);
    };
}

Commit preparePerturbation(const Draft &draft, const Recipe &recipe, Id<Perturbation> id, bool withControl)
{
    const Design &source = draft.scene.design;
    QHash<QString, QByteArray> blobs;
    const auto copyWith = [&](std::vector<Element> elements, Id<Design> copy) {
        for (Element &element : elements) {
            if (const auto bitmap = draft.newBitmaps.constFind(element.image); bitmap != draft.newBitmaps.cend()) {
                const QByteArray bytes = encodePng(*bitmap);
                blobs.insert(element.image = blobHash(bytes), bytes);
            }
        }
        const Digest number = Hasher().add(source.name).add(QString::fromUtf8(jsonBytes(toJson(elements)))).digest();
        // The name says nothing of what was done, or whether anything was.
        return Design{copy,
                      source.id,
                      QString("%1_%2").arg(source.name).arg(number % 900'000 + 100'000),
                      source.width,
                      source.height,
                      {},
                      elements,
                      0,
                      source.extra};
    };
    std::vector<Design> designs{copyWith(draft.result(), Hasher().add(id).id<Design>())};
    // A control is a copy too: answers to it then stay out of the critique of the original, and it is rendered alike.
    const bool redrawn = draft.baseline != source.elements;
    if (withControl || redrawn)
        designs.push_back(copyWith(
            draft.baseline, Hasher().add(source.id).add(redrawn ? draft.changes.front().element : -1).id<Design>()));

    const Label label = *labelCalled(standardLabels(), operatorCalled(recipe.operation)->indicator);
    const Id<Design> baseline = redrawn ? designs.back().id : source.id;
    std::vector<Perturbation> questions{
        {id, designs.front().id, baseline, label.id, recipe.operation, recipe.severity, recipe.seed, draft.changes}};
    if (withControl || redrawn)
        questions.push_back(
            {Hasher().add(designs.back().id).add(label.id).id<Perturbation>(), designs.back().id, baseline, label.id});

    return [blobs, designs, questions, label, original = source.id](Store &store) mutable {
        for (auto blob = blobs.cbegin(); blob != blobs.cend(); ++blob)
            putBlob(store, blob.key(), *blob);
        if (!store.find(label.id))
            store.put(label);
        for (Design &design : designs) {
            design.created = timestamp();
            if (!store.find(design.id))
                store.put(design);
        }
        for (const Perturbation &question : questions) {
            // A design that is known to have this flaw is no control for it.
            const auto hasFlaw = [&](const FullFinding &each) {
                return each.label.id == label.id && each.finding.answer == Flaw::Yes;
            };
            if (!question.isControl() || std::ranges::none_of(findingsOn(store, original), hasFlaw))
                store.put(question);
        }
    };
}

} // namespace rubricator
