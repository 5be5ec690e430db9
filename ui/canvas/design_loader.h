#pragma once

#include "core/project/designs/design_images.h"
#include "core/project/project.h"

#include <QCache>
#include <QPixmap>

#include <deque>

namespace rubricator {

/// Decodes and renders designs off the GUI thread, and keeps the few around the one on screen.
class DesignLoader : public QObject
{
    Q_OBJECT

public:
    /// With `alwaysRender`, a layered design is painted from its layers even when it came with a picture.
    explicit DesignLoader(Project &project, QObject *parent, bool alwaysRender = false);

    /// These are loaded, first to last, and all others are let go.
    void want(const std::vector<Id<Design>> &designs);
    /// Null until loaded() has announced it.
    std::shared_ptr<const Pyramid> picture(Id<Design> design) const { return m_pictures.value(design); }
    /// Null until thumbnailsLoaded(); asking is what starts the loading.
    QPixmap thumbnail(Id<Design> design);
    void forget(const Changes &changes);

signals:
    void loaded(rubricator::Id<rubricator::Design> design);
    void failed(const QString &message);
    void thumbnailsLoaded();

private:
    void loadPictures();
    void loadThumbnails();

    Project &m_project;
    bool m_alwaysRender;
    std::shared_ptr<BitmapCache> m_bitmaps = makeBitmapCache();
    std::vector<Id<Design>> m_wanted;
    QHash<Id<Design>, std::shared_ptr<const Pyramid>> m_pictures;
    std::map<Id<Design>, BackgroundWork> m_loading;
    QCache<Id<Design>, QPixmap> m_thumbnails{1500};
    std::deque<Id<Design>> m_thumbnailQueue;
    std::optional<BackgroundWork> m_loadingThumbnails;
};

} // namespace rubricator
