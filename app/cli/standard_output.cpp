#include "app/cli/standard_output.h"

#include "core/model/error.h"

#include <csignal>
#include <cstdio>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#endif

namespace rubricator {

void prepareStandardStreams()
{
#ifdef Q_OS_UNIX
    std::ignore = std::signal(SIGPIPE, SIG_IGN);
    // The next file to be opened would take a closed stream's number, and get what is printed.
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) < 0)
            std::ignore = open("/dev/null", O_RDONLY);
    }
#endif
}

void checkStandardOutput()
{
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        throw Error(Tr::tr("Standard output could not be written. The disk may be full, or its reader may have gone."),
                    Error::Io);
}

} // namespace rubricator
