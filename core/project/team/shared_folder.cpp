#include "core/project/team/shared_folder.h"

#include "core/model/tr.h"
#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QStorageInfo>

namespace rubricator {

namespace {

bool isSynchronised(const QString &path)
{
    static const QRegularExpression service(
        R"((^|/)(Dropbox|OneDrive|Google ?Drive|My Drive|Shared drives|iCloud ?Drive|Mobile Documents|CloudStorage|Nextcloud|ownCloud|Nutstore|BaiduSyncdisk|我的坚果云)( [^/]*)?/)",
        QRegularExpression::CaseInsensitiveOption);
    for (QDir folder = QFileInfo(path).absoluteDir(); !folder.isRoot() && folder != QDir::home();) {
        if (folder.exists(".stfolder") || folder.exists(".dropbox"))
            return true;
        if (!folder.cdUp())
            break;
    }
    return path.contains(service);
}

bool isOnNetwork(const QString &path)
{
    static const QRegularExpression remote("nfs|cifs|smb|afp|dav|sshfs|rclone|gvfs|^9p$|ceph|lustre");
    const QStorageInfo storage(QFileInfo(path).absolutePath());
    return path.startsWith(u"//") || (storage.device().startsWith(R"(\\)") && !storage.device().contains("Volume{")) ||
           QString::fromLatin1(storage.fileSystemType()).toLower().contains(remote);
}

} // namespace

QString sharedFolderWarning(const QString &path)
{
    if (!isSynchronised(path) && !isOnNetwork(path))
        return {};
    return Tr::tr(
        "This project is in a network or synchronised folder, where opening it on two computers can damage it. Keep it on "
        "your own disk, and give other people assignments to merge back.");
}

} // namespace rubricator
