/**
 * Breadth-first, depth-first, least-cost and backtracking search over any graph. Start at {@link
 * Search}.
 */
@NullMarked
package tamsaek.core.search;

import org.jspecify.annotations.NullMarked;
