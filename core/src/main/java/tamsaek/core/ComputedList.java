package tamsaek.core;

import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.Function;
import java.util.function.IntFunction;

/** An unmodifiable list that makes each element as it is read, so millions are never copied. */
public final class ComputedList<E> extends AbstractList<E> implements RandomAccess {
  private final int size;
  private final IntFunction<E> element;

  private ComputedList(int size, IntFunction<E> element) {
    this.size = size;
    this.element = element;
  }

  public static <E> List<E> of(int size, IntFunction<E> element) {
    return new ComputedList<>(size, element);
  }

  public static <S, E> List<E> map(List<S> source, Function<S, E> convert) {
    return of(source.size(), index -> convert.apply(source.get(index)));
  }

  @Override
  public E get(int position) {
    return element.apply(Objects.checkIndex(position, size));
  }

  @Override
  public int size() {
    return size;
  }
}
