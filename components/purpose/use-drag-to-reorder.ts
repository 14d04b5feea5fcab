import { type DragEvent, type HTMLAttributes, type RefObject, useState } from 'react';

/** Our own type, so that a card dropped on a text field types nothing. */
const DRAG_TYPE = 'application/x-goal';

interface DragToReorder {
  handle: HTMLAttributes<HTMLElement>;
  target: HTMLAttributes<HTMLElement>;
  isOver: boolean;
}

/** Lets a card be dragged by its handle, and calls `onDrop` with the id of one that is dropped on it. */
export function useDragToReorder(
  id: string,
  card: RefObject<HTMLElement | null>,
  onDrop: (id: string) => void,
): DragToReorder {
  const [isOver, setIsOver] = useState(false);
  const isCard = (event: DragEvent): boolean => event.dataTransfer.types.includes(DRAG_TYPE);
  return {
    isOver,
    handle: {
      draggable: true,
      onDragStart({ dataTransfer }) {
        dataTransfer.setData(DRAG_TYPE, id);
        dataTransfer.effectAllowed = 'move';
        if (card.current) dataTransfer.setDragImage(card.current, 12, 22);
      },
    },
    target: {
      onDragOver(event) {
        if (!isCard(event)) return;
        event.preventDefault();
        setIsOver(true);
      },
      onDragLeave: () => setIsOver(false),
      onDrop(event) {
        setIsOver(false);
        if (isCard(event)) onDrop(event.dataTransfer.getData(DRAG_TYPE));
      },
    },
  };
}
