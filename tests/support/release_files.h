#pragma once

#include "tests/support/scratch.h"

namespace rubricator {

/// Copies of the files that the first release wrote, in format 1.
struct ReleaseFiles : ScratchFolder {
    const QString project = unpack("project");          ///< It uses every table, and its task t5 was erased whole.
    const QString earlierCopy = unpack("earlier-copy"); ///< From before that, and before a rating went from 9 to 3.
    const QString handedOut = unpack("handed-out");     ///< Ben's, untouched.
    const QString update = unpack("update");            ///< For Ben.
    const QString handedIn = unpack("handed-in");       ///< Ada's, with grades, a rubric and a box.

private:
    QString unpack(const QString &name) const;
};

} // namespace rubricator
