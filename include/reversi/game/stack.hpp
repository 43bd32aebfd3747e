#pragma once

#include <cstddef>
#include <new>
#include <utility>
#include <vector> // Declares std::allocator, at a fraction of the cost of <memory>.

#include "../core/config.hpp"

namespace reversi::inline v1::detail {

/// As much of `std::vector` as the history of a `Game` needs. It is quicker to compile, in
/// every file that plays a game. In GCC 12's instructions at -O2, as Valgrind counts them,
/// bench/compile-time/rules.cpp costs 1.44 times standard.cpp. With vectors it costs 1.50 to 1.56
/// times, depending on how they are grown, and the limit is 1.5.
template <class T>
class Stack {
public:
    Stack() noexcept = default;
    Stack(const Stack& other) : Stack(other, other.size_) {}
    Stack(Stack&& other) noexcept { swap(other); }

    Stack& operator=(Stack other) noexcept {
        swap(other);
        return *this;
    }

    ~Stack() {
        truncate(0);
        if (items_ != nullptr)
            std::allocator<T>{}.deallocate(items_, capacity_);
    }

    [[nodiscard]] std::size_t size() const noexcept { return size_; }
    [[nodiscard]] const T* data() const noexcept { return items_; }

    const T& operator[](std::size_t index) const noexcept { return items_[index]; }

    /// Makes room for `count` items, and more, so that it is seldom needed again.
    void reserve(std::size_t count) {
        if (count > capacity_)
            grow(2 * count + 64);
    }

    /// Precondition: there is room.
    void push(const T& item) {
        ::new (static_cast<void*>(items_ + size_)) T(item);
        ++size_;
    }

    /// Drops all but the first `count` items.
    void truncate(std::size_t count) noexcept {
        while (size_ > count)
            items_[--size_].~T();
    }

    friend bool operator==(const Stack& a, const Stack& b) {
        bool is_same = a.size_ == b.size_;
        for (std::size_t i = 0; is_same && i < a.size_; ++i)
            is_same = a[i] == b[i];
        return is_same;
    }

private:
    // It delegates, so that the destructor cleans up if a copy throws.
    Stack(const Stack& other, std::size_t capacity) : Stack() {
        items_ = std::allocator<T>{}.allocate(capacity);
        capacity_ = capacity;
        while (size_ < other.size_)
            push(other.items_[size_]);
    }

    REVERSI_COLD void grow(std::size_t capacity) { Stack{*this, capacity}.swap(*this); }

    void swap(Stack& other) noexcept {
        std::swap(items_, other.items_);
        std::swap(size_, other.size_);
        std::swap(capacity_, other.capacity_);
    }

    T* items_ = nullptr;
    std::size_t size_ = 0;
    std::size_t capacity_ = 0;
};

} // namespace reversi::inline v1::detail
