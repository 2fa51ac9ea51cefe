#pragma once

#include "core/cache/record.hpp"
#include "core/engine/ball.hpp"

namespace sixiron::cache {

void fieldsOf(Record& record, Pixel& pixel);
void fieldsOf(Record& record, Shot& shot);
void fieldsOf(Record& record, Lie& lie);

/// Every field of the hole, as a part of a question.
std::string bytesOf(const BakedHole& hole);

}  // namespace sixiron::cache
