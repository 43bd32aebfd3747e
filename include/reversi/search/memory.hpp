#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <new>
#include <type_traits>

#include "../core/config.hpp"

#if defined(__linux__) && __has_include(<sys/mman.h>)
#include <sys/mman.h>
#endif

namespace reversi::inline v1::detail {

/// As many `T` as fit a budget in bytes, and at least one. A budget that the system refuses becomes
/// 16 MB, and is halved from there. Every page is touched now, so that no search waits for one.
template <class T>
class Memory {
    static_assert(std::is_trivially_destructible_v<T>);

public:
    REVERSI_COLD explicit Memory(std::size_t bytes = 0) {
        constexpr std::size_t fallback = std::size_t{16} << 20;
        // Items are numbered in 32 bits. Some allocators abort rather than refuse anything larger.
        const bool is_absurd = bytes / sizeof(T) >= 0xffff'ffff || bytes > ~std::size_t{0} / 2;
        for (bytes = is_absurd ? fallback : bytes;; bytes = (std::min)(bytes / 2, fallback)) {
            size_ = (std::max)(bytes / sizeof(T), std::size_t{1});
            const std::size_t length = size_ * sizeof(T);
            const std::align_val_t alignment{length >= huge_page ? huge_page : 64};
            void* const start = size_ == 1 ? ::operator new(length, alignment)
                                           : ::operator new(length, alignment, std::nothrow);
            if (start != nullptr) {
                items_ = Items{static_cast<T*>(start), Release{alignment}};
                break;
            }
        }
#ifdef MADV_HUGEPAGE
        // Random access to a large table otherwise misses the address cache on every probe.
        if (size_ * sizeof(T) >= huge_page)
            ::madvise(items_.get(), size_ * sizeof(T), MADV_HUGEPAGE);
#endif
        clear();
    }

    void clear() noexcept {
        std::uninitialized_value_construct_n(items_.get(), size_);
    }

    [[nodiscard]] std::size_t size() const noexcept {
        return size_;
    }
    T& operator[](std::size_t index) const noexcept {
        return items_.get()[index];
    }

    /// The item for a hash, chosen by its upper half.
    [[nodiscard]] REVERSI_INLINE T& slot(std::uint64_t hash) const noexcept {
        return items_.get()[((hash >> 32) * size_) >> 32];
    }

    REVERSI_INLINE void prefetch([[maybe_unused]] std::uint64_t hash) const noexcept {
#ifdef __GNUC__
        __builtin_prefetch(&slot(hash));
#endif
    }

private:
    static constexpr std::size_t huge_page = std::size_t{2} << 20;

    struct Release {
        std::align_val_t alignment;
        void operator()(T* items) const noexcept { ::operator delete(items, alignment); }
    };
    using Items = std::unique_ptr<T, Release>;

    Items items_{nullptr, Release{}};
    std::size_t size_ = 0;
};

} // namespace reversi::inline v1::detail
