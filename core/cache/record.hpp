#pragma once

#include "core/cache/disk_cache.hpp"

#include <array>
#include <cstring>
#include <tuple>
#include <vector>

/// Values as bytes, for the cache. A struct takes part through a function `fieldsOf(record, value)` in this
/// namespace, which calls `record` with a structured binding of it, so that a new field fails to compile.
namespace sixiron::cache {

/// Writes values, or reads them back.
class Record {
public:
    Record() = default;
    explicit Record(std::string bytes) : bytes_(std::move(bytes)), reading_(true) {}

    template <class... Values>
    static std::string of(const Values&... values) {
        Record record;
        record(const_cast<Values&>(values)...);  // Writing changes nothing.
        return std::move(record.bytes_);
    }

    void operator()(auto&... values) { (one(values), ...); }
    /// Whether the bytes were just those of the values that have been read.
    bool fitted() const { return fits_ && read_ == bytes_.size(); }

    /// Takes an array of things that have no padding and no pointers.
    void raw(void* data, std::size_t size) {
        if (size == 0)
            return;
        if (!reading_)
            bytes_.append(static_cast<const char*>(data), size);
        else if ((fits_ = fits_ && size <= bytes_.size() - read_))
            std::memcpy(data, bytes_.data() + (read_ += size) - size, size);
    }

private:
    template <class Value>
    void one(Value& value) {
        if constexpr (std::is_arithmetic_v<Value> || std::is_enum_v<Value>) {
            raw(&value, sizeof value);
        } else if constexpr (requires { value.begin(); }) {
            std::size_t size = value.size();
            one(size);
            if constexpr (requires { value.resize(size); })
                if (reading_)
                    value.resize(std::min(size, bytes_.size()));
            for (auto& item : value)
                one(item);
        } else if constexpr (requires { value.has_value(); }) {
            bool has = value.has_value();
            one(has);
            if (has)
                one(reading_ ? value.emplace() : *value);
        } else {
            fieldsOf(*this, value);
        }
    }

    std::string bytes_;
    bool reading_ = false;
    bool fits_ = true;
    std::size_t read_ = 0;
};

/// The answer that is kept for the question, or else what `work` returns, which is then kept.
template <class Work>
auto remember(std::string_view question, Work work) {
    if (std::optional<std::string> bytes = find(question)) {
        Record record(std::move(*bytes));
        decltype(work()) answer{};
        record(answer);
        if (record.fitted())
            return answer;
    }
    auto answer = work();
    keep(question, Record::of(answer));
    return answer;
}

}  // namespace sixiron::cache
