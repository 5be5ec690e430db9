#include "core/model/error.h"

#include "core/model/log.h"

#include <typeinfo>

namespace rubricator {

Error currentError()
{
    const char *type = "unknown";
    try {
        throw;
    } catch (const Error &error) {
        return error;
    } catch (const std::bad_alloc &) {
        qCWarning(logApp) << "out of memory";
        return Error(Tr::tr("There is not enough memory for this."), Error::Io);
    } catch (const std::exception &exception) {
        type = typeid(exception).name(); // what() may quote a path or a user's text
    } catch (...) {                      // NOLINT(bugprone-empty-catch): nothing can be learnt of it
    }
    qCCritical(logApp) << "unexpected exception" << type;
    return Error(Tr::tr("This failed through a fault in Rubricator. Please tell us, with Help → Report a problem."),
                 Error::Internal);
}

} // namespace rubricator
