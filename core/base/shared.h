// A large value that is cheap to copy and to compare, because copies share it until one is changed.
#pragma once

#include <memory>

namespace ridgepoint {

template <class T>
class Shared {
public:
    Shared() = default;
    Shared(T value) : value_(std::make_shared<const T>(std::move(value))) {}

    const T& operator*() const {
        static const T nothing{};
        return value_ ? *value_ : nothing;
    }
    const T* operator->() const { return &**this; }

    /// Changes this holder's value and leaves its copies as they were.
    template <class Change>
    void edit(const Change& change) {
        T value = **this;
        change(value);
        *this = std::move(value);
    }

    bool operator==(const Shared& other) const { return value_ == other.value_ || **this == *other; }

private:
    std::shared_ptr<const T> value_;
};

} // namespace ridgepoint
