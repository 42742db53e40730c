//! A macro that the ports of the first release shared.

/// The file, shelf and book methods of a `Platform` that has the fields `disk` and `shelves`.
#[doc(hidden)]
#[macro_export]
macro_rules! host_storage {
    () => {
        fn open(&mut self, path: &[u8]) -> $crate::host::Outcome<$crate::platform::File> {
            self.disk.open(path)
        }

        fn create(&mut self, path: &[u8]) -> $crate::host::Outcome<$crate::platform::File> {
            self.disk.create(path)
        }

        fn read(
            &mut self,
            file: $crate::platform::File,
            bytes: &mut [u8],
        ) -> $crate::host::Outcome<usize> {
            self.disk.read(file, bytes)
        }

        fn write(
            &mut self,
            file: $crate::platform::File,
            bytes: &[u8],
        ) -> $crate::host::Outcome<()> {
            self.disk.write(file, bytes)
        }

        fn close(&mut self, file: $crate::platform::File) -> $crate::host::Outcome<()> {
            self.disk.close(file)
        }

        fn rename(&mut self, from: &[u8], to: &[u8]) -> $crate::host::Outcome<()> {
            self.disk.rename(from, to)
        }

        fn remove(&mut self, path: &[u8]) -> $crate::host::Outcome<()> {
            self.disk.remove(path)
        }

        fn free_space(&mut self, path: &[u8]) -> $crate::host::Outcome<u32> {
            self.disk.free_space(path)
        }

        fn shelve(&mut self, shelf: $crate::platform::Shelf, at: usize, bytes: &[u8]) {
            self.shelves.shelve(shelf, at, bytes);
        }

        fn unshelve(&mut self, shelf: $crate::platform::Shelf, at: usize, bytes: &mut [u8]) {
            self.shelves.unshelve(shelf, at, bytes);
        }

        fn read_book(&mut self, at: usize, bytes: &mut [u8]) {
            $crate::host::read_book(at, bytes);
        }
    };
}
