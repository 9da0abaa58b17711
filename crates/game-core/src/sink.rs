use alloc::vec::Vec;

/// Where a game reports what happens. Pass `&mut Vec<E>` to keep the events, or `&mut ()` to pay nothing for them.
pub trait Sink<E> {
    /// Reports an event. It comes as a closure, so that an event which nobody wants is never built.
    fn emit(&mut self, event: impl FnOnce() -> E);
}

impl<E> Sink<E> for () {
    #[inline(always)]
    fn emit(&mut self, _: impl FnOnce() -> E) {}
}

impl<E> Sink<E> for Vec<E> {
    fn emit(&mut self, event: impl FnOnce() -> E) {
        self.push(event());
    }
}
