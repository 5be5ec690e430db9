#include "core/project/analysis/captions.h"

#include "core/design/labels.h"
#include "core/store/store.h"

namespace rubricator {

Captions LoadCaptions::operator()(Store &store) const
{
    Captions captions;
    if (task)
        captions.task = displayTitle(store.get(task));
    if (response)
        captions.response = excerpt(store.get(response).text);
    if (criterion)
        captions.criterion = wording(store.get(criterion)).simplified();
    if (design)
        captions.design = store.get(design).name;
    if (label)
        captions.label = withTexts(store.get(label)).name;
    return captions;
}

} // namespace rubricator
