#pragma once

#include <cerrno>
#include <cstdio>
#include <memory>

#ifdef _WIN32
#include <io.h>
#include <sys/locking.h>
#else
#include <sys/file.h>
#endif

#include "files.hpp"

namespace trainer {

/// Keeps other trainers off a file, which is made if it is missing. The system lets go of the lock
/// however the process ends, so a stopped run leaves nothing to clear up.
class FileLock {
public:
    explicit FileLock(const Path& path) : file_(std::fopen(path.string().c_str(), "ab")) {
        if (!file_)
            fail(path, "cannot be written");
        if (is_held_by_another())
            fail(path, "another trainer is writing to it");
    }

private:
    /// Takes the lock if it is free. A file system that has no locks is no reason to refuse.
    bool is_held_by_another() {
#ifdef _WIN32
        // A locked byte cannot be read or written, so this one lies past any game.
        const int number = _fileno(file_.get());
        _lseeki64(number, 1LL << 40, SEEK_SET);
        return _locking(number, _LK_NBLCK, 1) != 0 && errno == EACCES;
#else
        return ::flock(::fileno(file_.get()), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
#endif
    }

    struct Close {
        void operator()(std::FILE* file) const { std::fclose(file); }
    };

    std::unique_ptr<std::FILE, Close> file_;
};

} // namespace trainer
