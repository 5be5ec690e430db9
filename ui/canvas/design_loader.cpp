#include "ui/canvas/design_loader.h"

#include "core/project/designs/design_catalogue.h"

namespace rubricator {

namespace {

constexpr qint64 maxPixelsAhead = 40'000'000;
constexpr size_t maxThumbnailsQueued = 40;

} // namespace

DesignLoader::DesignLoader(Project &project, QObject *parent, bool alwaysRender)
    : QObject(parent), m_project(project), m_alwaysRender(alwaysRender)
{
}

void DesignLoader::want(const std::vector<Id<Design>> &designs)
{
    m_wanted = designs;
    const auto unwanted = [&](Id<Design> id) { return std::ranges::count(m_wanted, id) == 0; };
    m_pictures.removeIf([&](auto held) { return unwanted(held.key()); });
    std::erase_if(m_loading, [&](const auto &loading) { return unwanted(loading.first); });
    loadPictures();
}

void DesignLoader::forget(const Changes &changes)
{
    if (!changes.touches<Design>())
        return;
    m_pictures.removeIf([&](auto held) {
        return changes.touches(held.key()) && (changes.knowsRows<Design>() || held.value()->levels.empty());
    });
    for (const Id<Design> id : m_thumbnails.keys()) {
        if (changes.touches(id) && m_thumbnails[id]->isNull())
            m_thumbnails.remove(id);
    }
    loadPictures();
}

void DesignLoader::loadPictures()
{
    for (const Id<Design> id : m_wanted) {
        const bool onScreen = id == m_wanted.front();
        // One at a time ahead of need, so that the design on screen never queues behind the others.
        if (m_pictures.contains(id) || m_loading.contains(id) || (!onScreen && !m_loading.empty()))
            continue;
        const Design design = m_project.read(LoadDesign{id}).value_or(Design());
        if (!design.id || (!onScreen && qint64(design.width) * design.height > maxPixelsAhead))
            continue;

        m_loading[id] =
            m_project.background(RenderDesign{design, m_bitmaps, m_alwaysRender},
                                 [this, id](const Result<std::shared_ptr<const Pyramid>> &picture) {
                                     m_loading.erase(id);
                                     m_pictures.insert(id, picture.value_or(std::make_shared<const Pyramid>()));
                                     if (!picture)
                                         emit failed(picture.error().message);
                                     emit loaded(id);
                                     loadPictures();
                                 });
    }
}

QPixmap DesignLoader::thumbnail(Id<Design> design)
{
    if (const QPixmap *held = m_thumbnails.object(design))
        return *held;
    // The rows asked for last are the ones on screen.
    std::erase(m_thumbnailQueue, design);
    m_thumbnailQueue.push_back(design);
    if (m_thumbnailQueue.size() > maxThumbnailsQueued)
        m_thumbnailQueue.pop_front();
    QTimer::singleShot(0, this, &DesignLoader::loadThumbnails);
    return {};
}

void DesignLoader::loadThumbnails()
{
    std::vector<Id<Design>> batch;
    for (; !m_loadingThumbnails && !m_thumbnailQueue.empty() && batch.size() < 4; m_thumbnailQueue.pop_back()) {
        if (!m_thumbnails.contains(m_thumbnailQueue.back()))
            batch.push_back(m_thumbnailQueue.back());
    }
    if (batch.empty())
        return;
    m_loadingThumbnails = m_project.background(
        RenderThumbnails{batch, m_bitmaps}, [this, batch](const Result<std::vector<QImage>> &images) {
            for (size_t i = 0; i < batch.size(); ++i)
                m_thumbnails.insert(batch[i], new QPixmap(images ? QPixmap::fromImage(images->at(i)) : QPixmap()));
            m_loadingThumbnails.reset();
            emit thumbnailsLoaded();
            loadThumbnails();
        });
}

} // namespace rubricator
