#include "tests/support/release_files.h"

#include "core/formats/input/input_set.h"

namespace rubricator {

QString ReleaseFiles::unpack(const QString &name) const
{
    UnpackLimit limit;
    unpackArchive(fixture("release-1/" + name + ".rubricator.gz"), path("unpacked"), limit, {});
    return write(name + ".rubricator", readFile(path("unpacked/" + name + ".rubricator")));
}

} // namespace rubricator
