#pragma once

#include "core/formats/format.h"

namespace rubricator {

// Pieces that several rubric formats have in common.

/// A list of {role, content}, or one text that stands for a user's turn.
std::vector<Message> readConversation(const Field &field);
QJsonArray writeConversation(const std::vector<Message> &conversation);
/// For formats whose task is a single text.
QString questionOf(const Task &task, Output &output);

/// Appends with an id and a position, and returns the id.
Id<Criterion> appendCriterion(FullRubric &rubric, Criterion criterion, const Field &source);

/// An `extra` that holds these fields for a format; empty when there are none.
QJsonObject keptFor(QStringView format, const QJsonObject &fields);
QJsonObject merged(QJsonObject base, const QJsonObject &over);

/// The criteria that are graded, for a format that is flat, met / not met and has one rule. Warns of what is lost.
std::vector<const Criterion *> flatCriteria(const FullRubric &rubric, Rule formatRule, Output &output);
void warnOfLosses(const FullRubric &rubric, Rule formatRule, Output &output);
void warnOfImages(const Task &task, Output &output);

/// HealthBench's {criterion, points, tags}. Unknown fields are kept under `format`.
Criterion readPointsItem(const Field &item, QStringView format);
QJsonObject writePointsItem(const Criterion &criterion, QStringView format);

} // namespace rubricator
