#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <type_traits>

#include "../core/resource.hpp"
#include "../kernels/target.hpp"

#if defined(__linux__) && __has_include(<sys/mman.h>)
#include <sys/mman.h>
#endif

namespace reversi::inline v1::detail {

/// Room for as many items as fit a budget in bytes, and at least one. A budget that the system
/// refuses becomes 16 MB, and is halved from there.
class Allocation {
public:
    REVERSI_COLD Allocation(std::size_t bytes, std::size_t item_size, MemoryResource* resource) {
        constexpr std::size_t fallback = std::size_t{16} << 20;
        constexpr std::size_t huge_page = std::size_t{2} << 20;
        // Items are numbered in 32 bits. Some allocators abort rather than refuse anything larger.
        const bool is_absurd = bytes / item_size >= 0xffff'ffff || bytes > ~std::size_t{0} / 2;
        for (bytes = is_absurd ? fallback : bytes; !start_;
             bytes = (std::min)(bytes / 2, fallback)) {
            size_ = (std::max)(bytes / item_size, std::size_t{1});
            const std::size_t length = size_ * item_size;
            const bool is_huge = length >= huge_page && resource == nullptr;
            start_ = allocate({resource, length, is_huge ? huge_page : 64}, size_ > 1);
        }
#ifdef MADV_HUGEPAGE
        // Random access to a large table otherwise misses the address cache on every probe.
        if (start_.get_deleter().alignment == huge_page)
            ::madvise(start_.get(), size_ * item_size, MADV_HUGEPAGE);
#endif
    }

    [[nodiscard]] std::size_t size() const noexcept {
        return size_;
    }

protected:
    Block start_;
    std::size_t size_ = 0;
};

/// An `Allocation` of `T`. Every page is touched now, so that no search waits for one.
template <class T>
class Memory : public Allocation {
    static_assert(std::is_trivially_destructible_v<T>);

public:
    explicit Memory(std::size_t bytes = 0, MemoryResource* resource = nullptr)
        : Allocation(bytes, sizeof(T), resource) {
        clear();
    }

    REVERSI_NOINLINE void clear() noexcept {
        std::uninitialized_value_construct_n(static_cast<T*>(start_.get()), size_);
    }

    T& operator[](std::size_t index) const noexcept { return static_cast<T*>(start_.get())[index]; }

    /// The item for a hash, chosen by its upper half.
    [[nodiscard]] REVERSI_INLINE T& slot(std::uint64_t hash) const noexcept {
        return (*this)[static_cast<std::size_t>(((hash >> 32) * size_) >> 32)];
    }

    REVERSI_INLINE void prefetch([[maybe_unused]] std::uint64_t hash) const noexcept {
#if defined(REVERSI_GNU_EXTENSIONS)
        __builtin_prefetch(&slot(hash));
#elif defined(REVERSI_INTRINSICS)
        _mm_prefetch(reinterpret_cast<const char*>(&slot(hash)), _MM_HINT_T0);
#endif
    }
};

} // namespace reversi::inline v1::detail
