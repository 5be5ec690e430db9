#pragma once

#include "tests/support/fake_server.h"

namespace rubricator {

/// A FakeServer's script that has an answer for every kind of job, and the same one each time. The model "locked"
/// refuses the key, and "garbled" never writes JSON.
FakeServer::Answer answerAnyJob(const FakeServer::Call &call);

} // namespace rubricator
