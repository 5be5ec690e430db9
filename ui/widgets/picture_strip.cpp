#include "ui/widgets/picture_strip.h"

#include "core/design/picture.h"
#include "core/store/blobs.h"
#include "ui/widgets/controls.h"

namespace rubricator {

PictureStrip::PictureStrip(Project &project, std::function<void(const Attachment &)> remove)
    : m_project(project), m_remove(std::move(remove))
{
    setLayout(column({}));
    hide();
}

void PictureStrip::setFiles(std::vector<Attachment> files)
{
    std::erase_if(files, [](const Attachment &file) { return !file.picture; });
    if (std::exchange(m_shown, files) == files)
        return;
    clearLayout(layout());
    setVisible(!files.empty());
    m_loading = m_project.background(
        [files, bounds = QSize(260, 260) * devicePixelRatio()](Store &store, Progress &progress) {
            std::vector<QImage> pictures;
            for (const Attachment &file : files) {
                progress.throwIfCancelled();
                pictures.push_back(decodePicture(readBlob(store, file.hash), bounds));
            }
            return pictures;
        },
        [this](Result<std::vector<QImage>> pictures) {
            if (!pictures)
                layout()->addWidget(label(pictures.error().message));
            for (size_t i = 0; pictures && i < pictures->size(); ++i) {
                auto *picture = named(new QLabel, m_shown[i].name);
                pictures->at(i).setDevicePixelRatio(devicePixelRatio());
                picture->setPixmap(QPixmap::fromImage(pictures->at(i)));
                QBoxLayout *line = row({picture, Stretch()});
                if (m_remove)
                    line->addWidget(iconButton("close", Tr::tr("Remove %1").arg(m_shown[i].name),
                                               [this, file = m_shown[i]] { m_remove(file); }),
                                    0, Qt::AlignTop);
                layout()->addWidget(panel(line));
            }
        });
}

} // namespace rubricator
