#pragma once

#include "core/model/job.h"

namespace rubricator {

struct Preset {
    QString name;
    Endpoint endpoint;
};

/// Starting points for a profile. The last is for any other server.
std::vector<Preset> endpointPresets();

/// The host that an endpoint sends to, to show before anything is sent.
QString hostOf(const Endpoint &endpoint);

} // namespace rubricator
