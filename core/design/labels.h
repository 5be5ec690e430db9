#pragma once

#include "core/model/design.h"

namespace rubricator {

/// The twelve indicators, as a new project stores them.
std::vector<Label> standardLabels();
bool isStandard(const Label &label);

/// With the app's own texts where a standard label has none.
Label withTexts(Label label);
/// With the app's own texts in English, so that a prompt or a training set never depends on the user's language.
Label inEnglish(Label label);

/// A label that follows `existing`, with a colour and, while any is left, a key of its own.
Label makeLabel(const QString &name, const std::vector<Label> &existing);

/// Null when none has this key or name, in any letter case.
const Label *labelCalled(const std::vector<Label> &labels, const QString &name);

/// What files call it: a standard label's key, and any other's name.
QString nameInFiles(const Label &label);

/// The keys that Annotate has no other use for.
QString freeLabelKeys();

} // namespace rubricator
