#pragma once

#include "core/model/census.h"
#include "core/store/store.h"

namespace rubricator {

Census takeCensus(Store &store);

} // namespace rubricator
